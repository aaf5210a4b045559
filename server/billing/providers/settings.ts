import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { readVariables, type Variables } from '../../platform/read-variables.ts'
import { StartupError } from '../../platform/startup-error.ts'
import { readPaypalSettings } from './paypal/settings.ts'
import type { Mode } from './setting-fields.ts'
import { readSolidSettings } from './solid/settings.ts'
import { readStripeSettings } from './stripe/settings.ts'

/** The first that is set up takes cards, unless CARD_PROVIDER or the region names another. */
const cardProviders = ['solid', 'stripe', 'sandbox'] as const

const environment = z.object({
  CARD_PROVIDER: z.enum(cardProviders, { error: 'must be solid, stripe or sandbox' }).optional(),
  APPLE_PAY_DOMAIN_FILE: z.string().optional(),
})

function readDomainFile(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    throw new StartupError(`The setting APPLE_PAY_DOMAIN_FILE names ${file}, which cannot be read.`)
  }
}

export function readProviderSettings(variables: Variables, mode: Mode) {
  const { CARD_PROVIDER, APPLE_PAY_DOMAIN_FILE } = readVariables(environment, variables)
  const setUp = {
    solid: readSolidSettings(variables, mode),
    stripe: readStripeSettings(variables, mode),
    paypal: readPaypalSettings(variables, mode),
    sandbox: mode === 'sandbox' ? { browser: {} } : undefined,
  }
  if (CARD_PROVIDER && !setUp[CARD_PROVIDER]) {
    throw new StartupError(`The setting CARD_PROVIDER names ${CARD_PROVIDER}, which is not set up.`)
  }
  const forCards = cardProviders.filter((name) => setUp[name])
  return {
    ...setUp,
    forCards,
    defaultForCards: CARD_PROVIDER ?? forCards[0],
    applePayDomainFile: APPLE_PAY_DOMAIN_FILE && readDomainFile(APPLE_PAY_DOMAIN_FILE),
  }
}
