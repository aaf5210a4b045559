import { lazy, Suspense, useState } from 'react'
import { SWRConfig } from 'swr'
import { offersFor } from '#core/billing/offers.ts'
import type { Tariff, TariffSet, TariffSetName } from '#core/model/sale.ts'
import { toMajorUnits } from '#core/money.ts'
import type { PreviewContent, PreviewScreen, StaffPreview } from '#core/preview/model.ts'
import { sampleEmail } from '#core/preview/sample-answers.ts'
import { everyOffer } from '#core/preview/screens.ts'
import { placeholderValues, profileOf } from '#core/quiz/visitor.ts'
import { saleUnder } from '#core/selling-rules/sale-under.ts'
import type { PassedStep } from '#core/steps/step-definition.ts'
import { OfferScreen } from '#web/features/offers/offer-screen.tsx'
import { StageList } from '#web/features/offers/stage-list.tsx'
import { stagesFor } from '#web/features/offers/upsell-slice.ts'
import { PaywallScreen } from '#web/features/paywall/paywall-screen.tsx'
import { choiceOf, tariffIn, type Choice } from '#web/features/paywall/tariff-choice.ts'
import { PlaceholderContext } from '#web/shared/copy-text.tsx'
import { WithFeatures } from '#web/shared/features.tsx'
import { usePage } from '#web/shared/page-context.tsx'
import { track } from '#web/shared/track.ts'
import { Waiting } from '../sale-frame.tsx'
import { RequestFreeFrame } from './request-free-frame.tsx'

const CheckoutScreen = lazy(() => import('#web/features/checkout/checkout-screen.tsx'))
const PasswordScreen = lazy(() => import('#web/features/onboarding/password-screen.tsx'))
const WelcomeScreen = lazy(() => import('#web/features/onboarding/welcome-screen.tsx'))

interface Props {
  draft: PreviewContent & Pick<StaffPreview, 'features'>
  screen: PreviewScreen
  visited: PassedStep[]
  show(screenKey: string): void
  backToQuiz(): void
}

const noPrice = '–'
/** Lets the words of a paywall be seen before it has a price. */
const noTariff: Tariff = {
  id: 'none',
  productId: 'none',
  name: 'No plan yet',
  interval: 1,
  period: 'month',
  currency: '',
  currencyCode: 'USD',
  phases: [{ kind: 'full', amount: 0, interval: 1, period: 'month' }],
  price: { main: noPrice, introductoryMain: noPrice, dueNow: noPrice, divided: noPrice },
  fullMonth: noPrice,
  renewal: '',
  disclosure: '',
}
const filled = (set: TariffSet | undefined): TariffSet =>
  set?.tariffs.length ? set : { tariffs: [noTariff], defaultTariffId: noTariff.id }

const nothing = async () => {}
const noRequests = { isPaused: () => true, fallback: { deeplink: { deeplink: '/' } } }

/** What follows the quiz, in the state asked for. A timer stands still at its start, and paying only turns the page. */
export function PreviewSale({
  draft: { quiz, sale: listed, language, features },
  screen: { place, key },
  visited,
  show,
  backToQuiz,
}: Props) {
  const { region } = usePage()
  const sale = saleUnder(listed, region)
  const [choice, setChoice] = useState<Choice>()
  const [checkoutSet, setCheckoutSet] = useState<TariffSetName>('main')
  const { email = sampleEmail, name } = profileOf(visited)
  const visit = { visitor_id: 'preview', funnel: quiz.funnelId, version: 'preview', language }
  const buyer = { visit, email, funnelType: quiz.quizType }

  const offered = offersFor(sale, region.countries[0])
  const offer = place.kind === 'offer' ? everyOffer(sale).find(({ id }) => id === place.offerId) : undefined
  const offers = offer && !offered.some(({ id }) => id === offer.id) ? [offer] : offered
  const offerIndex = offers.findIndex(({ id }) => id === offer?.id)
  const stages = stagesFor(offers.length, false)

  const tariff = tariffIn(filled(sale.tariffSets[checkoutSet]), choice)

  function trackView() {
    if (place.kind === 'paywall' || place.kind === 'discount') track('paywall_view', { screen: place.kind })
    if (place.kind === 'checkout') track('checkout_view', { subscription: tariff.id })
    if (place.kind === 'offer') track('upsell_view', { product_id: place.offerId })
    if (place.kind === 'password') track('password_screen_view')
    if (place.kind === 'welcome') track('welcome_view')
  }

  function pay() {
    const price = (amount: number, currency: string) => ({ currency, value: toMajorUnits(amount, currency) })
    const order_id = 'preview'
    if (offer)
      track('upsell_purchase', { order_id, product_id: offer.id, ...price(offer.amount, offer.currencyCode) })
    if (place.kind === 'checkout') {
      const screen = checkoutSet.startsWith('discount') ? 'discount' : 'paywall'
      const paid = { order_id, subscription: tariff.id, payment_method: 'solid', screen }
      track('purchase', { ...paid, ...price(tariff.phases[0].amount, tariff.currencyCode) })
      track('payment_success', paid)
    }
    moveOn()
  }

  function moveOn() {
    const next = offers[offerIndex + 1]
    show(place.kind === 'password' ? 'welcome' : next ? `offer:${next.id}` : 'password')
  }

  function content() {
    if (place.kind === 'paywall' || place.kind === 'discount') {
      const isDiscount = place.kind === 'discount'
      const paywall = (isDiscount && sale.discountPage) || sale.paywall
      const [running, expired] = isDiscount
        ? (['discount', 'discountAfterTimer'] as const)
        : (['main', 'afterTimer'] as const)
      const setName = place.isExpired ? expired : running
      const set = filled(sale.tariffSets[setName])
      const chosen = tariffIn(set, choice)
      const openCheckout = () => {
        setChoice(choiceOf(chosen))
        setCheckoutSet(setName)
        track('paywall_continue_tap', { screen: place.kind, subscription: chosen.id })
        show('checkout')
      }
      return (
        <PaywallScreen
          paywall={paywall}
          tariffs={set.tariffs}
          chosen={chosen}
          secondsLeft={
            paywall.timer.variant !== 'limited' ? undefined : place.isExpired ? 0 : paywall.timer.value
          }
          notice={undefined}
          onChoose={(tariff) => setChoice(choiceOf(tariff))}
          onContinue={openCheckout}
          onBack={backToQuiz}
        />
      )
    }
    if (place.kind === 'checkout') {
      return (
        <CheckoutScreen
          isPreview
          sale={sale}
          details={{ ...buyer, tariff, customer: undefined, isSignedIn: false }}
          hasPriceChanged={false}
          sentOrderId={undefined}
          changeEmail={nothing}
          savedProgress={() => ''}
          onSent={nothing}
          onPaid={nothing}
          onPriceRefused={nothing}
          onClose={() => show(sale.discountPage && checkoutSet === 'main' ? 'discount' : 'paywall')}
        />
      )
    }
    if (offer && place.kind === 'offer') {
      const shown = { ...offer, ...(place.isIos && offer.ios), ios: undefined }
      return (
        <>
          <StageList stages={stages} activeIndex={offerIndex + 1} />
          <OfferScreen offer={shown} buyer={buyer} onOutcome={nothing} onPass={moveOn} />
        </>
      )
    }
    if (place.kind === 'welcome')
      return <WelcomeScreen email={email} name={name} entry="signedIn" onOtherAddress={nothing} />
    return (
      <>
        <StageList stages={stages} activeIndex={stages.length - 1} />
        <PasswordScreen email={email} onDone={nothing} onError={nothing} />
      </>
    )
  }

  return (
    <SWRConfig value={noRequests}>
      <PlaceholderContext value={{ ...placeholderValues(visited, quiz.test), email }}>
        <Suspense fallback={<Waiting />}>
          <RequestFreeFrame key={key} screen={place.kind} onRequest={pay} onView={trackView}>
            <WithFeatures key={JSON.stringify(features)} values={features ?? {}}>
              {content()}
            </WithFeatures>
          </RequestFreeFrame>
        </Suspense>
      </PlaceholderContext>
    </SWRConfig>
  )
}
