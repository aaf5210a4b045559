import { useEffect, useEffectEvent } from 'react'
import type { OrderStatus } from '#core/api/billing-routes.ts'
import { toMajorUnits } from '#core/money.ts'
import { userSettingsOf } from '#core/quiz/user-settings.ts'
import { forgetStage } from '#web/features/offers/use-upsells.ts'
import { trackOrder } from '#web/features/tracking/track-order.ts'
import { api } from '#web/shared/api.ts'
import { track } from '#web/shared/track.ts'
import { BuyerScreens } from './buyer-screens.tsx'
import type { SaleProps } from './sale-props.ts'
import { ShopperScreens } from './shopper-screens.tsx'
import { useBuyerAccount } from './use-buyer-account.ts'
import { useSaleState } from './use-sale-state.ts'

/** Everything after the quiz. Whether the visitor has paid, not the address, decides which half they see. */
export default function SaleScreens(props: SaleProps) {
  const { buyer } = props
  const [state, update] = useSaleState(props)
  const account = useBuyerAccount(buyer.email)
  const purchase = state.purchase?.email === buyer.email ? state.purchase : undefined
  const isSubscribed = account.data?.subscriptions.some(
    ({ type, status }) => type === 'subscription' && status === 'active',
  )

  const sendSettings = useEffectEvent(() =>
    api('POST /game/player/set', { progress: { user_settings: userSettingsOf(buyer, Date.now()) } }).then(
      () => update({ settingsSentFor: buyer.email }),
      // They are sent again on the next visit, and the sale does not hang on them.
      () => undefined,
    ),
  )
  const areSettingsDue = Boolean(account.data && buyer.customer) && state.settingsSentFor !== buyer.email
  useEffect(() => {
    if (areSettingsDue) void sendSettings()
  }, [areSettingsDue])

  async function onPaid(order: OrderStatus | undefined) {
    await account.mutate()
    if (order) {
      const { order_id, product_id = '', payment_method = '', amount = 0, currency = 'USD' } = order
      const facts = { order_id, subscription: product_id, payment_method, screen: state.page ?? 'paywall' }
      const value = toMajorUnits(amount, currency)
      if (trackOrder('purchase', { ...facts, currency, value })) track('payment_success', facts)
      forgetStage()
    }
    const bought = { email: buyer.email, wasAlreadyOwned: !order }
    update({ sent: undefined, purchase: bought, ...(order && { hasSeenOffers: false }) })
  }

  const shared = { ...props, state, update, account }
  if (purchase || (isSubscribed && !state.sent)) return <BuyerScreens {...shared} purchase={purchase} />
  return <ShopperScreens {...shared} onPaid={onPaid} />
}
