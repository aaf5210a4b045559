import type { Cancellation, Subscription } from '#core/api/billing-routes.ts'
import { findAccountByEmail } from '#server/accounts/accounts.ts'
import { cancel, cancelAll, ownSubscription, undoCancellation } from '#server/billing/cancellation.ts'
import { subscriptionsOf } from '#server/billing/purchases.ts'
import type { Work } from '#server/billing/records.ts'
import { cancelByStaff, grantFreeDays } from '#server/billing/staff-actions.ts'
import { day, hour } from '#server/billing/waits.ts'
import { type Buyer, changeCard, subscribe, takeOffer } from './purchases.ts'
import { change, request, tell, wait } from './requests.ts'
import type { World } from './world.ts'

type Account = Buyer & { id: string }

/** The main subscription, then its add-ons. */
async function accountPage(world: World, { id }: Account): Promise<Subscription[]> {
  const all = await request(world, 'profile', () => subscriptionsOf(world.context, id))
  return all?.filter(({ status }) => status === 'active') ?? []
}

const cancelling = (
  world: World,
  task: string,
  account: Account,
  act: (work: Work) => Promise<Cancellation[]>,
  endsAtOnce = false,
) =>
  change(world, task, account.id, act, (answers, at) => {
    world.tally('cancellations')
    for (const { id, last_renewal } of answers) {
      const cancelledId = answers[0]?.id ?? id
      world.promises.cancellations.push({
        subscriptionId: id,
        cancelledId,
        at,
        endsAtOnce,
        hasLastRenewal: last_renewal !== null,
      })
    }
  })

function undo(world: World, account: Account, id: string) {
  const act = async (work: Work) => undoCancellation(work, await ownSubscription(work, id))
  return change(world, 'undo', account.id, act, (_, at) => {
    world.tally('cancellations undone')
    for (const each of world.promises.cancellations) if (each.cancelledId === id) each.undoneAt ??= at
  })
}

async function leave(world: World, account: Account): Promise<void> {
  const { random, timeline } = world
  const [main, addOn] = await accountPage(world, account)
  if (!main) return
  if (main.next_charge_at && random.chance(0.35)) {
    const notice = random.pick([0, 0, 5 * hour, 25 * hour])
    if (!(await wait(world, Math.max(0, Date.parse(main.next_charge_at) - notice - timeline.now())))) return
  }
  if (random.chance(0.08)) {
    const when = random.pick(['now', 'period-end'] as const)
    await cancelling(
      world,
      'staff cancel',
      account,
      async (work) => [await cancelByStaff(work, main.id, { when })],
      when === 'now',
    )
  } else if (addOn && random.chance(0.3)) {
    await cancelling(world, 'cancel', account, async (work) => [
      await cancel(work, await ownSubscription(work, addOn.id)),
    ])
  } else {
    await cancelling(world, 'cancel', account, cancelAll)
  }
  if (!random.chance(0.1) || !(await wait(world, random.between(0, 10 * day)))) return
  await undo(world, account, main.id)
  if (await wait(world, random.lifetime(60 * day))) await leave(world, account)
}

/** Just after a renewal falls due, when a card is likeliest to have failed or a charge to be under way. */
async function aroundRenewal(
  world: World,
  account: Account,
  act: (id: string) => Promise<unknown>,
): Promise<void> {
  const { random, timeline } = world
  if (!(await wait(world, random.lifetime(40 * day)))) return
  const [main] = await accountPage(world, account)
  if (!main) return
  const untilDue = main.next_charge_at ? Date.parse(main.next_charge_at) - timeline.now() : 0
  if (await wait(world, Math.max(0, untilDue) + random.pick([0, day, 5 * day]))) await act(main.id)
}

function getFreeDays(world: World, account: Account, subscriptionId: string) {
  const days = world.random.between(1, 30)
  return change(
    world,
    'free days',
    account.id,
    (work) => grantFreeDays(work, subscriptionId, days),
    ({ paidUntil }, at) => {
      world.tally('grants of free days')
      world.promises.freeDays.push({ subscriptionId, at, until: paidUntil.getTime() })
    },
  )
}

export async function liveAsBuyer(world: World, buyer: Buyer): Promise<void> {
  const { context, random, plans } = world
  await subscribe(world, buyer)
  const found = await request(world, 'sign in', () => findAccountByEmail(context.db, buyer.email))
  if (!found || !world.hasFaults()) return
  const account = { ...buyer, id: found.id }
  for (const offer of plans.offers) if (random.chance(0.15)) await takeOffer(world, account.id, buyer, offer)
  if (random.chance(0.12))
    tell(
      world,
      aroundRenewal(world, account, (id) => changeCard(world, account.id, buyer, id)),
    )
  if (random.chance(0.06))
    tell(
      world,
      aroundRenewal(world, account, (id) => getFreeDays(world, account, id)),
    )

  if (random.chance(0.1) || !(await wait(world, random.lifetime(50 * day)))) return
  await leave(world, account)
  if (random.chance(0.08) && (await wait(world, random.lifetime(60 * day)))) await liveAsBuyer(world, buyer)
}
