import { lazy, useEffect, useEffectEvent, useMemo } from 'react'
import type { Offer } from '#core/model/sale.ts'
import { toMajorUnits } from '#core/money.ts'
import { saleUnder } from '#core/selling-rules/sale-under.ts'
import type { OfferOutcome } from '#web/features/offers/buy-offer.ts'
import { OfferScreen } from '#web/features/offers/offer-screen.tsx'
import { StageList } from '#web/features/offers/stage-list.tsx'
import { isLastStage } from '#web/features/offers/upsell-slice.ts'
import { useUpsells } from '#web/features/offers/use-upsells.ts'
import { ReportReady } from '#web/features/reports/report-ready.tsx'
import { trackOrder } from '#web/features/tracking/track-order.ts'
import { usePage } from '#web/shared/page-context.tsx'
import { withRetries } from '#web/shared/retry.ts'
import { track } from '#web/shared/track.ts'
import { SaleFrame, useGuard, Waiting } from './sale-frame.tsx'
import type { SaleProps } from './sale-props.ts'
import type { BuyerAccount } from './use-buyer-account.ts'
import type { SaleState, UpdateSale } from './use-sale-state.ts'

const PasswordScreen = lazy(() => withRetries(() => import('#web/features/onboarding/password-screen.tsx')))
const WelcomeScreen = lazy(() => withRetries(() => import('#web/features/onboarding/welcome-screen.tsx')))

interface Props extends SaleProps {
  state: SaleState
  update: UpdateSale
  account: BuyerAccount
  /** Absent for someone who subscribed on an earlier visit. They are shown no offers. */
  purchase: SaleState['purchase']
}

/** The offers, the password and the welcome. A buyer has one position among them, and every address leads to it. */
export function BuyerScreens(props: Props) {
  const { visit, buyer, state, update, account, purchase } = props
  const { email } = buyer
  const { region } = usePage()
  const sale = useMemo(() => saleUnder(props.sale, region), [props.sale, region])
  const profile = account.data
  const hasOffersDue = Boolean(purchase && profile) && !state.hasSeenOffers
  const upsells = useUpsells(sale, Boolean(purchase && profile), profile?.has_password ?? false)
  const offer = hasOffersDue ? upsells.offer : undefined
  const areOffersOver = hasOffersDue && isLastStage(upsells)
  const ownsOffer =
    profile?.products.some(({ product_id }) => product_id === offer?.id) ||
    profile?.subscriptions.some(({ product, status }) => product.id === offer?.id && status === 'active')

  const moveOn = useEffectEvent(() => {
    if (offer && ownsOffer) upsells.pass(offer.id)
    if (areOffersOver) update({ hasSeenOffers: true })
  })
  useEffect(() => moveOn(), [offer, ownsOffer, areOffersOver])

  function findPosition() {
    if (profile === undefined) return undefined
    if (hasOffersDue) return offer && !ownsOffer ? 'offer' : undefined
    return profile && !profile.has_password ? 'password' : 'welcome'
  }
  const position = findPosition()
  useGuard(props, position)

  function onOutcome({ id, amount, currencyCode }: Offer, outcome: OfferOutcome) {
    if (outcome.kind === 'signedOut') {
      track('upsale_token_missing')
      void account.mutate()
    } else if (outcome.kind === 'added' && outcome.orderId) {
      const value = toMajorUnits(amount, currencyCode)
      trackOrder('upsell_purchase', {
        order_id: outcome.orderId,
        product_id: id,
        currency: currencyCode,
        value,
      })
    }
  }

  if (!position) return <Waiting error={account.error} onRetry={() => account.mutate()} />
  const { stages } = upsells

  if (offer) {
    return (
      <SaleFrame key={offer.id} screen="offer" onView={() => track('upsell_view', { product_id: offer.id })}>
        <StageList stages={stages} activeIndex={upsells.activeStageIndex} />
        <OfferScreen
          offer={offer}
          buyer={{ visit, email, funnelType: props.quiz.quizType }}
          onOutcome={(outcome) => onOutcome(offer, outcome)}
          onPass={() => upsells.pass(offer.id)}
        />
      </SaleFrame>
    )
  }

  if (position === 'password' && profile) {
    return (
      <SaleFrame key={position} screen={position} onView={() => track('password_screen_view')}>
        {stages.length > 0 && <StageList stages={stages} activeIndex={stages.length - 1} />}
        <PasswordScreen
          email={email}
          onDone={() => void account.mutate({ ...profile, has_password: true })}
          onError={(error) => track('password_screen_error_view', { error })}
        />
      </SaleFrame>
    )
  }

  function buyForOtherAddress() {
    update({ purchase: undefined })
    props.navigate('checkout', { replace: true })
  }
  function onWelcome() {
    track('welcome_view')
    if (!profile && !purchase?.wasAlreadyOwned && !state.hasSeenOffers) track('upsale_token_missing')
  }
  return (
    <SaleFrame key="welcome" screen="welcome" onView={onWelcome}>
      <WelcomeScreen
        email={email}
        name={buyer.name}
        entry={profile ? 'signedIn' : purchase?.wasAlreadyOwned ? 'subscribed' : 'mailbox'}
        onOtherAddress={buyForOtherAddress}
      >
        {profile && props.quiz.test && <ReportReady test={props.quiz.test} />}
      </WelcomeScreen>
    </SaleFrame>
  )
}
