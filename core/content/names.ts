import { stepTypeOf } from './document-types.ts'

const fieldLabels = new Map(
  Object.entries({
    after: '"comes after" step',
    afterTimer: 'after-timer set',
    alt: 'description',
    body: 'text',
    colors: 'colours',
    classification: 'bands',
    color: 'colour',
    currencyCode: 'currency',
    definer_id: 'earlier step',
    definer_score: 'score range',
    discount: 'discount set',
    discountAfterTimer: 'after-timer discount set',
    discounted: 'discount-page prices',
    funnelId: 'address',
    heading_image: 'puzzle',
    image: 'picture',
    interval: 'length',
    introPrice: 'introductory price',
    ios: 'iOS page',
    main: 'main set',
    mainButtonColor: 'button colour',
    options: 'answers',
    overrides: 'changes',
    primary: 'main colour',
    primaryColor: 'main colour',
    results: 'score table',
    subHeading: 'subheading',
    tariffSets: 'prices',
    textSecondary: 'second line',
    welcomeScreen: 'landing',
  }),
)

const itemLabels = new Map(
  Object.entries({
    additionalSteps: 'follow-up step',
    categories: 'category',
    claims: 'figure',
    classification: 'band',
    entries: 'entry',
    images: 'screenshot',
    options: 'answer',
    tariffs: 'plan',
    testBreaks: 'break',
  }),
)

const spaced = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

/** What editors call a field. */
export const fieldLabel = (field: string): string => fieldLabels.get(field) ?? spaced(field)

export const itemLabel = (field: string): string => itemLabels.get(field) ?? spaced(field).replace(/s$/, '')

/** Shortened, since it comes from the content and goes into a sentence. */
export const quoted = (text: string): string => `"${text.length > 70 ? `${text.slice(0, 70)}…` : text}"`

export function documentName(type: string, read: (field: string) => string | undefined): string {
  const kind = stepTypeOf(type) ? 'step' : spaced(type)
  const label = ['stepId', 'offerId', 'title', 'funnelId', 'kind', 'group', 'code', 'id']
    .map(read)
    .find(Boolean)
  return label ? `the ${kind} ${quoted(label)}` : `the ${kind}`
}
