import { and, eq, isNull, lte } from 'drizzle-orm'
import { flowPath } from '#core/addresses.ts'
import { getAccount } from '../accounts/accounts.ts'
import { withBuyer } from '../billing/records.ts'
import { createResumeLink } from '../billing/resume.ts'
import type { Order } from '../billing/tables.ts'
import { hour, later } from '../billing/waits.ts'
import type { AppContext } from '../context.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { unsubscribePath } from '../mail/unsubscribe.ts'
import { unfinishedCheckout, wantsMail } from './premises.ts'
import { checkoutReminders } from './tables.ts'

/** Call when an order is placed. Each order starts the wait again. */
export async function planCheckoutReminder({ db, clock, settings }: AppContext, accountId: string) {
  const hours = settings.mail.checkoutReminderHours
  if (hours === 0 || !(await wantsMail(db, accountId))) return
  const plan = { mode: settings.mode, dueAt: later(clock.now(), hours * hour) }
  await db
    .insert(checkoutReminders)
    .values({ accountId, ...plan })
    .onConflictDoUpdate({
      target: checkoutReminders.accountId,
      set: plan,
      setWhere: isNull(checkoutReminders.sentAt),
    })
}

/** To the paywall and not the checkout, since a timed price may have ended. Nothing if the funnel has. */
async function wayBack(context: AppContext, { accountId, productId, terms }: Order) {
  const live = await context.content.liveFunnels(terms.language)
  const funnel = live.find(({ funnelId }) => funnelId === terms.funnelId)
  if (!funnel) return undefined
  const { email } = await getAccount(context.db, accountId)
  const link = await createResumeLink(
    context,
    { funnel, visitorId: terms.visitorId ?? undefined, country: undefined, ip: '' },
    {
      path: flowPath(funnel.funnelId, { screen: 'paywall' }),
      product_id: productId,
      email,
      send_mail: false,
    },
  )
  return { link, hours: String(funnel.quiz.common.progressExpiryHours) }
}

export async function remindOfCheckout(context: AppContext, accountId: string): Promise<void> {
  const order = await unfinishedCheckout(context, context.db, accountId)
  const way = order && (await wayBack(context, order))
  await withBuyer(context, accountId, async ({ tx, now, buyer }) => {
    const [taken] = await tx
      .update(checkoutReminders)
      .set({ dueAt: null, sentAt: way ? now : null })
      .where(and(eq(checkoutReminders.accountId, accountId), lte(checkoutReminders.dueAt, now)))
      .returning()
    if (!taken || !order || !way) return
    await queueMail(context, tx, {
      kind: 'checkoutReminder',
      to: buyer.email,
      language: order.terms.language,
      values: { product: order.terms.productName, hours: way.hours },
      link: way.link,
      unsubscribeLink: unsubscribePath(context, accountId),
      premise: { is: 'checkout-unfinished', accountId },
    })
  })
}
