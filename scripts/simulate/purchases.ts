import type { OrderForm } from '#core/api/billing-routes.ts'
import type { Offer } from '#core/model/sale.ts'
import { toDecimalText } from '#core/money.ts'
import { orderCardChange, orderSubscription } from '#server/billing/checkout.ts'
import { buyOffer } from '#server/billing/offers.ts'
import { orderStatus } from '#server/billing/order-status.ts'
import type { Shopper } from '#server/billing/shopper.ts'
import { day, minute, second } from '#server/billing/waits.ts'
import { request, wait } from './requests.ts'
import type { World } from './world.ts'

export interface Buyer {
  email: string
  claimId: string
}

const origin = 'http://localhost'

const shopperNow = ({ plans, timeline }: World): Shopper => ({
  funnel: plans.onSaleAt(timeline.now()).funnel,
  visitorId: undefined,
  country: 'FR',
  ip: '192.0.2.1',
})

/** Once, or now and then by a double tap or from two tabs. */
const impatiently = <Answer>({ random }: World, act: () => Promise<Answer>) =>
  Promise.all(Array.from({ length: random.chance(0.12) ? 2 : 1 }, act))

/** True once the buyer has seen the payment go through. */
async function payForm(world: World, order: OrderForm | undefined): Promise<boolean> {
  const { bank, random, context } = world
  if (!order || random.chance(0.03)) return false
  bank.submit(order.form.data.reference ?? '', bank.issueCard())
  // Some close the tab before it can ask.
  if (random.chance(0.1)) return false
  return (await request(world, 'status', () => orderStatus(context, order.order_id)))?.purchased ?? false
}

async function checkOut(world: World, { email, claimId }: Buyer, choice: number): Promise<boolean> {
  const { context, random, plans, timeline } = world
  const tariff = plans.onSaleAt(timeline.now()).tariffs[random.chance(0.1) ? 0 : choice]
  if (!tariff) throw new Error(`There is no tariff number ${choice}.`)
  const price = toDecimalText(tariff.phases[0].amount + (random.chance(0.01) ? 1 : 0), tariff.currencyCode)
  const asked = { email, price, product_id: tariff.id, method: 'solid' } as const
  const shopper = shopperNow(world)
  const browser = { claimId, origin, accountId: undefined }
  return payForm(
    world,
    await request(world, 'order', () => orderSubscription(context, shopper, browser, asked)),
  )
}

export async function subscribe(world: World, buyer: Buyer): Promise<void> {
  const { random, plans, timeline } = world
  const choice = random.between(0, plans.onSaleAt(timeline.now()).tariffs.length)
  const stranger = { ...buyer, claimId: `stranger-${buyer.claimId}` }
  for (let tries = 0; tries < 4; tries++) {
    const [paid] = await Promise.all([
      impatiently(world, () => checkOut(world, buyer, choice)),
      random.chance(0.02) && checkOut(world, stranger, choice),
    ])
    if (paid.includes(true) || !(await wait(world, random.between(second, random.pick([minute, day])))))
      return
  }
}

export async function takeOffer(
  world: World,
  accountId: string,
  { claimId }: Buyer,
  offer: Offer,
): Promise<void> {
  const purchase = { shopper: shopperNow(world), offer, claimId }
  for (let tries = 0; tries < 3; tries++) {
    const answers = await impatiently(world, () =>
      request(world, 'offer', () => buyOffer(world.context, accountId, purchase)),
    )
    if (answers.some((answer) => !answer || answer.purchased)) return
    if (!(await wait(world, world.random.between(second, 20 * second)))) return
  }
}

export async function changeCard(
  world: World,
  accountId: string,
  { claimId }: Buyer,
  subscriptionId: string,
): Promise<void> {
  const browser = { claimId, origin, accountId }
  await payForm(
    world,
    await request(world, 'card change', () =>
      orderCardChange(world.context, accountId, browser, subscriptionId),
    ),
  )
}
