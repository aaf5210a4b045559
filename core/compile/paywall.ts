import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { Paywall, PaywallSection } from '../model/sale.ts'
import { present } from './present.ts'
import { readClaims, readFacts, readItems, readReviews, readTimer } from './small-parts.ts'

type SectionFields<Type> = Omit<Extract<PaywallSection, { type: Type }>, 'key' | 'heading'>

const sectionFields: {
  [Type in PaywallSection['type']]: (read: Reader, section: Entry) => SectionFields<Type>
} = {
  hero: (read, section) => ({
    type: 'hero',
    subHeading: read.optionalCopy(section, 'subHeading'),
    image: read.image(section.object('image')),
    facts: readFacts(read, section),
  }),
  tariffs: () => ({ type: 'tariffs' }),
  benefits: (read, section) => ({ type: 'benefits', items: readItems(read, section, 1) }),
  screenshots: (read, section) => ({
    type: 'screenshots',
    images: read
      .list(section, 'images', 1)
      .flatMap((picture) => read.image(picture, { isRequired: true }) ?? []),
  }),
  faq: (read, section) => ({
    type: 'faq',
    items: read
      .list(section, 'items', 1)
      .map((item) => ({ question: read.text(item, 'question'), answer: read.longText(item, 'answer') })),
  }),
  feedback: (read, section) => ({ type: 'feedback', reviews: readReviews(read, section) }),
  claims: (read, section) => ({ type: 'claims', claims: readClaims(read, section, 1) }),
  text: (read, section) => ({
    type: 'text',
    body: read.longText(section, 'body'),
    image: read.image(section.object('image')),
  }),
}

const readersByType = new Map(
  Object.entries(sectionFields).map(([type, fields]) => [`section_${type}`, fields]),
)
const paymentTimerSeconds = 600

export const readPaywall = (read: Reader, paywall: Entry): Paywall => ({
  sections: read.list(paywall, 'sections').flatMap((section, index) => {
    const fields = readersByType.get(read.choice(section, '_type', [...readersByType.keys()], true) ?? '')
    if (!fields) return []
    // Not its `_key`: a copied paywall would then be a different version with the same content.
    return present({
      key: `section-${index + 1}`,
      heading: read.optionalCopy(section, 'heading'),
      ...fields(read, section),
    })
  }),
  buttonText: read.text(paywall, 'buttonText'),
  timer: readTimer(read, paywall, paymentTimerSeconds) ?? {
    variant: 'unlimited',
    value: paymentTimerSeconds,
  },
})
