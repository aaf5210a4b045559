import { z } from 'zod'
import type { Handoff, PaymentState, SavedMethod, StartRequest } from '../provider.ts'
import { approvalLink, customer, links } from './answers.ts'
import { type Client, unless } from './client.ts'

// A free trial takes no money, so it has a setup token in place of an order.

const setupAnswer = z.object({ id: z.string(), status: z.string(), links, customer })
const tokenAnswer = z.object({ id: z.string() })
const tokenList = z.object({ payment_tokens: z.array(tokenAnswer).default([]) })

const byCustomer = 'customer:'

export const vaulting = { usage_type: 'MERCHANT', permit_multiple_payment_tokens: true }

/** PayPal can finish saving an account after it has answered. The token is then found by its customer. */
export function savedAccount(
  vault: { id?: string; customer?: { id?: string } } = {},
): SavedMethod | undefined {
  const token = vault.id ?? (vault.customer?.id && byCustomer + vault.customer.id)
  return token ? { token, brand: null, last4: null } : undefined
}

export async function vaultIdOf(paypal: Client, token: string): Promise<string | undefined> {
  if (!token.startsWith(byCustomer)) return token
  const path = `/v3/vault/payment-tokens?customer_id=${token.slice(byCustomer.length)}`
  return (await paypal.get(tokenList, path).catch(unless(404)))?.payment_tokens[0]?.id
}

export const isRevoked = async (paypal: Client, vaultId: string): Promise<boolean> =>
  !(await paypal.get(tokenAnswer, `/v3/vault/payment-tokens/${vaultId}`).catch(unless(404)))

/** A setup token has no currency, and its outcome has to name one. */
export function readSetupId(providerId: string | null) {
  const [, currency, id] = /^setup:([A-Z]{3}):(.+)$/.exec(providerId ?? '') ?? []
  return currency && id ? { currency, id } : undefined
}

export async function startSetup(
  paypal: Client,
  request: StartRequest,
  experience: object,
): Promise<Handoff> {
  const known = readSetupId(request.providerId)
  const fields = { payment_source: { paypal: { ...vaulting, experience_context: experience } } }
  const setup = known
    ? await paypal.get(setupAnswer, `/v3/vault/setup-tokens/${known.id}`)
    : await paypal.post(setupAnswer, '/v3/vault/setup-tokens', fields, request.id)
  return {
    providerId: `setup:${request.currency}:${setup.id}`,
    formData: { token: setup.id },
    redirectUrl: approvalLink(setup.links, request),
  }
}

export async function setupState(
  paypal: Client,
  { id, currency }: { id: string; currency: string },
  mayComplete: boolean,
): Promise<PaymentState> {
  const setup = await paypal.get(setupAnswer, `/v3/vault/setup-tokens/${id}`).catch(unless(404))
  if (!setup) return { status: 'void' }
  const done = { status: 'succeeded', amount: 0, currency } as const
  if (setup.status === 'VAULTED' || setup.status === 'TOKENIZED') {
    return { ...done, saved: savedAccount({ customer: setup.customer }) }
  }
  if (!mayComplete) return { status: 'void' }
  if (setup.status !== 'APPROVED') return { status: 'awaiting_buyer' }
  const fields = { payment_source: { token: { id, type: 'SETUP_TOKEN' } } }
  const token = await paypal.post(tokenAnswer, '/v3/vault/payment-tokens', fields, `token-${id}`)
  return { ...done, saved: savedAccount(token) }
}
