import { z } from 'zod'
import { readVariables, type Variables } from '../../platform/read-variables.ts'

const environment = z.object({})

export function readProviderSettings(variables: Variables, _mode: 'sandbox' | 'live') {
  return readVariables(environment, variables)
}
