import type { DisputeReport, RefundReport } from '../providers/provider.ts'
import type { Payment, Work } from '../records.ts'
import type { Refund } from '../tables.ts'
import { balanceOf } from './balance.ts'
import { settleDispute } from './disputes.ts'
import { insertRefund, isUnanswered, settleRefund } from './refunds.ts'

/** Where a provider keeps no id of ours, a new refund of the amount that we have sent is ours. */
function ourRefund(ours: Refund[], report: RefundReport): Refund | undefined {
  const isMeant = (refund: Refund) =>
    report.id
      ? refund.id === report.id && !refund.providerId
      : isUnanswered(refund) && refund.checks > 0 && refund.amount === report.amount
  return ours.find((refund) => refund.providerId === report.providerId) ?? ours.find(isMeant)
}

/** Brings a payment's refunds and disputes into line with the provider's record of them. */
export async function applyReports(
  work: Work,
  payment: Payment,
  { refunds = [], disputes = [] }: { refunds?: RefundReport[]; disputes?: DisputeReport[] },
): Promise<void> {
  const namedFirst = refunds.toSorted((a, b) => Number(b.id !== null) - Number(a.id !== null))
  for (const report of namedFirst) {
    const { providerId, amount, currency } = report
    const known = ourRefund((await balanceOf(work.tx, payment)).refunds, report)
    const refund =
      known ?? (await insertRefund(work, payment, { reason: 'provider', providerId, amount, currency }))
    await settleRefund(work, payment, refund, report)
  }
  for (const report of disputes) await settleDispute(work, payment, report)
}
