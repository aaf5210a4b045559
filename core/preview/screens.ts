import { withoutStega } from '../content/raw.ts'
import { plainText, type Copy } from '../model/copy.ts'
import type { QuizPart, Test } from '../model/quiz.ts'
import type { Offer, Paywall, SalePart } from '../model/sale.ts'
import { fillText } from '../placeholders.ts'
import { slotsOf, type Slot } from '../quiz/conditions.ts'
import type { PreviewScreen } from './model.ts'

const selling = 'Paywall and checkout'
const afterPaying = 'After paying'

const titleOf = (copy: Copy) => fillText(withoutStega(plainText(copy)), {}).trim()

function describe({ definer_id, definer_options }: Test, slots: Slot[]): string {
  const definer = slots.find(({ step }) => step.id === definer_id)?.step
  const options = definer && 'options' in definer ? definer.options : []
  const texts = options
    .filter(({ value }) => definer_options?.includes(value))
    .map(({ text }) => withoutStega(text))
  return texts.length > 0 ? `After “${texts.join('” or “')}”` : 'For some scores'
}

function stepScreens(quiz: QuizPart): PreviewScreen[] {
  const slots = slotsOf(quiz.quiz)
  return slots.flatMap(({ step, block, guard }) => {
    const screen = {
      key: `step:${step.id}`,
      group: withoutStega(block.title ?? '') || `Part ${quiz.quiz.indexOf(block) + 1}`,
      title: titleOf(step.heading) || 'Step with no heading yet',
      place: { kind: 'step', stepId: step.id } as const,
    }
    const wordings = (step.conditions ?? []).flatMap((condition, wording) =>
      condition.overrides
        ? {
            ...screen,
            key: `${screen.key}:${wording}`,
            title: titleOf(condition.overrides.heading ?? []) || screen.title,
            detail: describe(condition, slots),
            place: { ...screen.place, wording },
          }
        : [],
    )
    const entrance = guard ?? step.conditions?.find(({ effect }) => effect === 'show')
    return [{ ...screen, ...(entrance && { detail: describe(entrance, slots) }) }, ...wordings]
  })
}

function pageScreens(
  kind: 'paywall' | 'discount',
  title: string,
  page: Paywall | undefined,
): PreviewScreen[] {
  if (!page) return []
  const running = { key: kind, group: selling, title, place: { kind, isExpired: false } }
  if (page.timer.variant !== 'limited') return [running]
  return [
    { ...running, detail: 'Timer running' },
    { ...running, key: `${kind}:expired`, detail: 'Timer expired', place: { kind, isExpired: true } },
  ]
}

/** Of every country, each once. */
export function everyOffer({ upsells }: SalePart): Offer[] {
  const { countries } = upsells.offers
  const offers = [countries.default, ...Object.values(countries)].flat()
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()]
}

function offerScreens({ id: offerId, name, ios }: Offer): PreviewScreen[] {
  const place = { kind: 'offer', offerId, isIos: false } as const
  const screen = { key: `offer:${offerId}`, group: afterPaying, title: withoutStega(name) || 'Offer', place }
  const onIos = {
    ...screen,
    key: `${screen.key}:ios`,
    detail: 'On an iPhone',
    place: { ...place, isIos: true },
  }
  return ios ? [screen, onIos] : [screen]
}

/** Every screen of a funnel, in each of its states, in the order a visitor could meet them. */
export const previewScreens = (quiz: QuizPart, sale: SalePart): PreviewScreen[] => [
  { key: 'landing', group: 'Start', title: 'Landing page', place: { kind: 'landing' } },
  ...stepScreens(quiz),
  ...pageScreens('paywall', 'Paywall', sale.paywall),
  ...pageScreens('discount', 'Discount page', sale.discountPage),
  { key: 'checkout', group: selling, title: 'Checkout', place: { kind: 'checkout' } },
  ...everyOffer(sale).flatMap(offerScreens),
  { key: 'password', group: afterPaying, title: 'Password', place: { kind: 'password' } },
  { key: 'welcome', group: afterPaying, title: 'Welcome', place: { kind: 'welcome' } },
]
