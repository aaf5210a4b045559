import { badLink, findLinkToken } from '../accounts/link-tokens.ts'
import { withBuyer } from '../billing/records.ts'
import type { AppContext } from '../context.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { declareCancellation } from './de-cancel.ts'
import { answerNewPrice, newPricesOf } from './kr-consent.ts'
import { mailWithdrawalLink, previewWithdrawal, withdraw, withdrawerOf } from './withdrawal.ts'

async function limitMails({ limits }: AppContext, ip: string, key: string) {
  await limits.consume('mailsByIp', ip)
  await limits.consume('mailsByEmail', key)
}

async function askedByLink(context: AppContext, ip: string, token: string): Promise<string> {
  await context.limits.consume('tokensByIp', ip)
  const link = await findLinkToken(context, context.db, 'newPrice', token)
  if (!link) throw badLink()
  return link.accountId
}

export function sellingRuleEndpoints(app: Api): void {
  handle(app, 'POST /payments/no-auth/cancel/declare', async ({ context, input, ip }) => {
    await limitMails(context, ip, `declare:${input.email}`)
    const received_at = context.clock.now().toISOString()
    await declareCancellation(context, input.email, { reason: input.kind, comment: input.comment })
    return { received_at }
  })

  handle(app, 'GET /profile/withdrawal', ({ context, buyer }) =>
    previewWithdrawal(context, { accountId: buyer.account.id, askedAt: context.clock.now() }),
  )
  handle(app, 'POST /profile/withdrawal', async ({ context, buyer }) => {
    await context.limits.consume('writesByAccount', buyer.account.id)
    return withdraw(context, { accountId: buyer.account.id, askedAt: context.clock.now() })
  })
  handle(app, 'POST /payments/no-auth/withdrawal/request', async ({ context, input, ip }) => {
    await limitMails(context, ip, `withdraw:${input.email}`)
    await mailWithdrawalLink(context, input.email)
    return {}
  })
  handle(app, 'POST /payments/no-auth/withdrawal/preview', async ({ context, input, ip }) => {
    await context.limits.consume('tokensByIp', ip)
    return previewWithdrawal(context, await withdrawerOf(context, input.token))
  })
  handle(app, 'POST /payments/no-auth/withdrawal/confirm', async ({ context, input, ip }) => {
    await context.limits.consume('tokensByIp', ip)
    return withdraw(context, await withdrawerOf(context, input.token))
  })

  handle(app, 'GET /profile/new-prices', ({ context, buyer }) =>
    withBuyer(context, buyer.account.id, newPricesOf),
  )
  handle(app, 'POST /profile/new-prices', async ({ context, buyer, input }) => {
    await context.limits.consume('writesByAccount', buyer.account.id)
    return withBuyer(context, buyer.account.id, (work) => answerNewPrice(work, input))
  })
  handle(app, 'POST /payments/no-auth/new-prices/preview', async ({ context, input, ip }) =>
    withBuyer(context, await askedByLink(context, ip, input.token), newPricesOf),
  )
  handle(app, 'POST /payments/no-auth/new-prices/answer', async ({ context, input, ip }) =>
    withBuyer(context, await askedByLink(context, ip, input.token), (work) => answerNewPrice(work, input)),
  )
}
