import { listItems, type PictureOf, type StarterDocument } from '../build/parts.ts'
import { copy, line, lines } from '../build/text.ts'

const workbookPoints = [
  {
    emoji: '📝',
    title: '30 one-page exercises',
    text: 'Break big tasks into small steps.',
  },
  { emoji: '✅', title: 'Ready-made checklists', text: 'For mornings, evenings and errands.' },
]

export const offers = (picture: PictureOf): StarterDocument[] => [
  {
    _id: 'offer-workbook',
    _type: 'offer',
    offerId: 'focus_workbook',
    name: line('Focus Workbook'),
    description: lines('Thirty one-page exercises and checklists for planning your day.'),
    type: 'one-time',
    price: 14.99,
    currencyCode: 'USD',
    heading: copy('Add the ==Focus Workbook=='),
    subHeading: copy('Pay once, and it’s yours to keep.'),
    image: picture('offer-workbook'),
    items: listItems([
      ...workbookPoints,
      { emoji: '🖨️', title: 'On paper or on screen', text: 'Print a page, or fill it in as you go.' },
    ]),
    ios: {
      heading: copy('Keep the ==Focus Workbook== in your pocket'),
      subHeading: copy('Pay once, and it’s yours to keep.'),
      image: picture('offer-workbook-phone'),
      items: listItems([
        ...workbookPoints,
        { emoji: '📱', title: 'Made for iPhone and iPad', text: 'Fill it in with a finger or a stylus.' },
      ]),
    },
  },
  {
    _id: 'offer-sounds',
    _type: 'offer',
    offerId: 'focus_sounds',
    name: line('Focus Sounds'),
    description: lines('Background sounds for working, resting and winding down.'),
    type: 'recurring-upsell',
    price: 4.99,
    currencyCode: 'USD',
    interval: 1,
    period: 'month',
    heading: copy('Add ==Focus Sounds=='),
    subHeading: copy('Tune out the noise. Billed separately.'),
    image: picture('offer-sounds'),
    items: listItems([
      { emoji: '🌧️', title: 'Steady sounds for work', text: 'Rain, a quiet café and soft brown noise.' },
      { emoji: '⏲️', title: 'A gentle timer', text: 'The sound fades when it’s time for a break.' },
      { emoji: '🌙', title: 'Evening wind-downs', text: 'Slow tracks for the end of the day.' },
    ]),
  },
]
