import { ApiError } from '#core/api/errors.ts'
import type { Api, Http } from '../../../http/env.ts'
import { noSuchRoute } from '../../../http/failure.ts'
import { checkOrigin } from '../../../http/guards.ts'
import { handle } from '../../../http/handle.ts'
import { refreshAttempt } from '../../attempts.ts'
import { findPayment } from '../../records.ts'
import { approvalPage, approvalPolicy } from './approval-page.ts'
import { answerApproval, chargesOf, readPayment } from './bank.ts'
import { passChallenge, payWithCard } from './pay.ts'

const approvalPath = '/api/sandbox/paypal/:id'

async function paymentToApprove(http: Http) {
  const context = http.get('context')
  const ours =
    context.settings.mode === 'sandbox' && (await findPayment(context.db, http.req.param('id') ?? ''))
  const payment = ours && (await readPayment(context, ours.attempt.id))
  if (!ours || !payment || payment.method !== 'paypal' || !payment.returnPaths) throw noSuchRoute(http)
  const { approved, cancelled } = payment.returnPaths
  const wayBack = payment.state === 'paid' || payment.state === 'processing' ? approved : cancelled
  return { context, payment, attempt: ours.attempt, wayBack }
}

export function sandboxPaymentEndpoints(app: Api): void {
  handle(app, 'POST /sandbox/pay', async ({ context, input, ip }) => {
    await context.limits.consume('ordersByIp', ip)
    return payWithCard(context, input.order_id, input.card)
  })
  handle(app, 'POST /sandbox/challenge', ({ context, input }) =>
    passChallenge(context, input.order_id, input.passed),
  )
  handle(app, 'GET /sandbox/charges', ({ context, input }) => chargesOf(context, input.email))

  app.get(approvalPath, async (http) => {
    const { context, payment, wayBack } = await paymentToApprove(http)
    http.header('Cache-Control', 'no-store')
    if (payment.state !== 'created') return http.redirect(wayBack, 303)
    http.header('Content-Security-Policy', approvalPolicy)
    return http.html(approvalPage(context, payment))
  })

  app.post(approvalPath, async (http) => {
    checkOrigin(http)
    const { context, attempt } = await paymentToApprove(http)
    const decision = new URLSearchParams(await http.req.text()).get('decision')
    if (decision !== 'accept' && decision !== 'cancel') {
      throw new ApiError('validationFailed', 'decision must be accept or cancel.')
    }
    await answerApproval(context, attempt.id, decision === 'accept')
    await refreshAttempt(context, attempt)
    context.jobs.nudge()
    return http.redirect((await paymentToApprove(http)).wayBack, 303)
  })
}
