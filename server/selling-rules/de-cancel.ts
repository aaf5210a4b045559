import { regionForCountry } from '#core/regions.ts'
import { follows } from '#core/selling-rules/rules.ts'
import { findAccountByEmail } from '../accounts/accounts.ts'
import { mailCancelLink } from '../billing/cancel-link.ts'
import { cancel, type Reason } from '../billing/cancellation.ts'
import { mailCancellation } from '../billing/mails.ts'
import { liveSubscription, withBuyer } from '../billing/records.ts'
import type { Terms } from '../billing/tables.ts'
import type { AppContext } from '../context.ts'

/** The form is also owed to those who bought before their region took up the rule. */
const needsNoProof = ({ content }: AppContext, terms: Terms) =>
  [terms, regionForCountry(content.site().site.regions, terms.country ?? undefined)].some((ruled) =>
    follows(ruled, 'de-cancel'),
  )

/**
 * An address alone cancels, as the rule demands. Its owner is told at once, keeps the paid time, and can
 * undo it. Any other buyer gets the usual link.
 */
export async function declareCancellation(context: AppContext, email: string, why: Reason): Promise<void> {
  const account = await findAccountByEmail(context.db, email)
  if (!account) return
  const isDone = await withBuyer(context, account.id, async (work) => {
    const subscription = await liveSubscription(context, work.tx, account.id)
    if (!subscription || !needsNoProof(context, subscription.terms)) return false
    const cancellation = await cancel(work, subscription, why)
    if (subscription.state === 'cancelling') await mailCancellation(work, subscription.terms, cancellation)
    return true
  })
  if (!isDone) await mailCancelLink(context, email)
}
