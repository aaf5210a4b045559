import { z } from 'zod'
import { outsideUrl } from '../hand-over/setting-fields.ts'
import { readVariables, type Variables } from '../platform/read-variables.ts'
import { StartupError } from '../platform/startup-error.ts'

const environment = z.object({
  GROWTHBOOK_API_HOST: outsideUrl.optional(),
  GROWTHBOOK_CLIENT_KEY: z
    .string()
    .regex(/^[\w-]{1,100}$/, 'must look like sdk-abc123')
    .optional(),
  GROWTHBOOK_REMOTE_EVAL: z.enum(['on', 'off'], { error: 'must be on or off' }).default('off'),
})

export interface GrowthBookSettings {
  host: string
  clientKey: string
  isRemote: boolean
}

export function readGrowthBookSettings(variables: Variables): GrowthBookSettings | undefined {
  const env = readVariables(environment, variables)
  const { GROWTHBOOK_API_HOST: host, GROWTHBOOK_CLIENT_KEY: clientKey } = env
  const isRemote = env.GROWTHBOOK_REMOTE_EVAL === 'on'
  if (!host && !clientKey && !isRemote) return undefined
  if (!host || !clientKey)
    throw new StartupError('Your own GrowthBook needs both GROWTHBOOK_API_HOST and GROWTHBOOK_CLIENT_KEY.')
  if (isRemote && new URL(host).hostname.endsWith('.growthbook.io'))
    throw new StartupError(
      'GrowthBook Cloud has no remote evaluation: GROWTHBOOK_REMOTE_EVAL needs your own proxy.',
    )
  return { host: host.replace(/\/+$/, ''), clientKey, isRemote }
}
