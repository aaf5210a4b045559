import { listItems, type PictureOf, type StarterDocument } from '../build/parts.ts'
import { copy, line, lines } from '../build/text.ts'

const workbookPoints = [
  {
    emoji: '📝',
    title: '30 one-page exercises',
    text: 'Break a big task down, or plan a day in five minutes.',
  },
  { emoji: '✅', title: 'Ready-made checklists', text: 'For mornings, evenings and getting out the door.' },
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
    subHeading: copy('Small exercises for the rest of your day. Pay once and keep it.'),
    image: picture('offer-workbook'),
    items: listItems([
      ...workbookPoints,
      { emoji: '🖨️', title: 'On paper or on screen', text: 'Print a page, or fill it in as you go.' },
    ]),
    ios: {
      heading: copy('Keep the ==Focus Workbook== in your pocket'),
      subHeading: copy('Small exercises for the rest of your day. Pay once and keep it.'),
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
    heading: copy('Tune out the noise with ==Focus Sounds=='),
    subHeading: copy('A separate subscription, which you can cancel without touching your plan.'),
    image: picture('offer-sounds'),
    items: listItems([
      { emoji: '🌧️', title: 'Steady sounds for work', text: 'Rain, a quiet café and soft brown noise.' },
      { emoji: '⏲️', title: 'A gentle timer', text: 'The sound fades when it’s time for a break.' },
      { emoji: '🌙', title: 'Evening wind-downs', text: 'Slow tracks for the end of the day.' },
    ]),
  },
]
