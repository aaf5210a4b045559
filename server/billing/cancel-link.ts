import type { Cancellation } from '#core/api/billing-routes.ts'
import { findAccountByEmail } from '../accounts/accounts.ts'
import {
  badLink,
  consumeLinkToken,
  findLinkToken,
  issueLinkToken,
  linkMinutes,
} from '../accounts/link-tokens.ts'
import type { AppContext } from '../context.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { cancelAll, previewCancellingAll, type Reason } from './cancellation.ts'
import { liveSubscription, withBuyer } from './records.ts'

/** Does nothing for an address with no subscription. */
export async function mailCancelLink(context: AppContext, email: string): Promise<void> {
  const account = await findAccountByEmail(context.db, email)
  const subscription = account && (await liveSubscription(context, context.db, account.id))
  if (!subscription) return
  await withBuyer(context, account.id, async ({ tx }) => {
    const { token } = await issueLinkToken(context, tx, 'cancel', account.id)
    await queueMail(context, tx, {
      kind: 'cancelLink',
      to: account.email,
      language: subscription.terms.language,
      values: { hours: String(linkMinutes.cancel / 60) },
      link: `/cancel?token=${token}`,
    })
  })
}

async function buyerOf(context: AppContext, token: string): Promise<string> {
  const link = await findLinkToken(context, context.db, 'cancel', token)
  if (!link) throw badLink()
  return link.accountId
}

export const previewCancelLink = async (context: AppContext, token: string): Promise<Cancellation[]> =>
  withBuyer(context, await buyerOf(context, token), previewCancellingAll)

export const cancelByLink = async (
  context: AppContext,
  token: string,
  why: Reason,
): Promise<Cancellation[]> =>
  withBuyer(context, await buyerOf(context, token), async (work) => {
    await consumeLinkToken(context, work.tx, 'cancel', token)
    return cancelAll(work, why)
  })
