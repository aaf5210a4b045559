import { refundPayment } from '#server/billing/staff-actions.ts'
import { day, hour } from '#server/billing/waits.ts'
import { receiveWebhook } from '#server/billing/webhooks.ts'
import type { BankPayment } from './bank.ts'
import { mentionOf } from './faulty-provider.ts'
import { request, tell, wait } from './requests.ts'
import type { World } from './world.ts'

// What follows from a change in the bank's books.

export function createWebhookSender(getWorld: () => World) {
  let lastEvent = 0
  return (payment: BankPayment, mustArrive = false): void => {
    const world = getWorld()
    const { random, timeline, tally, context } = world
    const body = JSON.stringify({ eventId: `event_${++lastEvent}`, ...mentionOf(payment) })
    const deliver = () =>
      tell(
        world,
        request(world, 'webhook', () => receiveWebhook(context, 'sandbox', body, new Headers())),
      )
    function fault(what: string, chance: number): boolean {
      const strikes = world.hasFaults() && random.chance(chance)
      if (strikes) tally(what)
      return strikes
    }
    if (!mustArrive && fault('webhooks dropped', 0.15)) return
    if (fault('webhooks held back', 0.15)) timeline.after(random.between(hour, 2 * day), deliver)
    else deliver()
    if (fault('webhooks duplicated', 0.1)) timeline.after(random.pick([0, hour, day]), deliver)
  }
}

/** Some payments are later refunded by staff or in the provider's dashboard, or disputed. */
export async function regret(world: World, payment: BankPayment, chance = 0.06): Promise<void> {
  const { random, bank, context } = world
  if (!random.chance(chance) || !(await wait(world, random.lifetime(12 * day)))) return
  const amount = random.chance(0.5) ? payment.amount : random.between(1, payment.amount)
  const way = random.pick(['staff', 'staff', 'dashboard', 'dispute'] as const)
  if (way === 'dispute') bank.dispute(payment)
  else if (way === 'dashboard') bank.refund(payment, amount, null)
  else {
    const { id: attemptId, payer } = payment.request
    const refund = { accountId: payer.accountId, attemptId, amount, key: `asked-at-${world.timeline.now()}` }
    const click = () => request(world, 'staff refund', () => refundPayment(context, refund))
    await Promise.all([click(), random.chance(0.3) && click()])
  }
  await regret(world, payment, 0.25)
}
