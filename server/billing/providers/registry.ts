import type { SalePart } from '#core/model/sale.ts'
import type { AppContext } from '../../context.ts'
import { providerTimeout } from '../waits.ts'
import type { PaymentProvider } from './provider.ts'
import { createSandboxProvider } from './sandbox/sandbox-provider.ts'

export const providers = {
  sandbox: createSandboxProvider,
} satisfies Record<string, (context: AppContext) => PaymentProvider>

const isRegistered = (name: string): name is keyof typeof providers => Object.hasOwn(providers, name)

/** Sandbox mode reaches no real provider, and live mode never the sandbox. */
export function findProvider(context: AppContext, name: string): PaymentProvider | undefined {
  const fitsMode = (name === 'sandbox') === (context.settings.mode === 'sandbox')
  return fitsMode && isRegistered(name) ? providers[name](context) : undefined
}

export function providerNameFor(context: AppContext, sale: SalePart, method: string): string {
  if (context.settings.mode === 'sandbox') return 'sandbox'
  return method === 'paypal' ? 'paypal' : sale.checkout.provider
}

/** Undefined when the outcome is unknown: the call failed or timed out. Never call it inside a transaction. */
export async function askProvider<Answer>(
  context: AppContext,
  name: string,
  ask: (provider: PaymentProvider) => Promise<Answer>,
): Promise<Answer | undefined> {
  const timeout = Promise.withResolvers<never>()
  const timer = setTimeout(() => timeout.reject(new Error('The call timed out.')), providerTimeout)
  try {
    const provider = findProvider(context, name)
    if (!provider) throw new Error('No such provider is set up.')
    return await Promise.race([ask(provider), timeout.promise])
  } catch (error) {
    context.log.warn({ err: error, provider: name }, 'A payment provider gave no answer')
    return undefined
  } finally {
    clearTimeout(timer)
  }
}
