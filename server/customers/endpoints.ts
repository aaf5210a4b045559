import { daysAfter } from '#core/billing/schedule.ts'
import { latestDifferences } from '../billing/comparison/compare.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { actionEndpoints } from './actions.ts'
import { agreementPdf } from './agreement-pdf.ts'
import { agreementRecord } from './agreement-record.ts'
import { describeCustomer, historyOf } from './customer.ts'
import { failedMailSince } from './mail-history.ts'
import { searchCustomers } from './search.ts'

const attentionDays = 30
const mostFailuresListed = 20

export function customerEndpoints(app: Api): void {
  handle(app, 'POST /admin/customers/search', ({ context, input }) => searchCustomers(context, input))

  // Before `:id`, which would take its name for one.
  handle(app, 'GET /admin/customers/attention', async ({ context }) => {
    const since = daysAfter(context.clock.now(), -attentionDays)
    const differences = (await latestDifferences(context)).filter(({ foundAt }) => foundAt > since)
    return {
      failed_mail: await failedMailSince(context.db, since, mostFailuresListed),
      differences: differences.map(
        ({ id, provider, kind, missingFrom, reference, amount, currency, foundAt }) => ({
          id,
          provider,
          kind,
          missing_from: missingFrom,
          reference,
          amount,
          currency,
          at: foundAt.toISOString(),
        }),
      ),
    }
  })

  handle(app, 'GET /admin/customers/:id', async ({ context, input }) =>
    describeCustomer(await historyOf(context, input.id)),
  )

  handle(
    app,
    'GET /admin/customers/:id/agreements/:order_id',
    async ({ context, input }) => (await agreementRecord(context, input.id, input.order_id)).record,
  )

  handle(app, 'GET /admin/customers/:id/agreements/:order_id/pdf', async ({ context, input, staff }) => {
    await context.limits.consume('pdfsByAccount', `staff:${staff.id}`)
    return agreementPdf(context, input.id, input.order_id)
  })

  actionEndpoints(app)
}
