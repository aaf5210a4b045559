import { z } from 'zod'
import { readVariables, type Variables } from '../platform/read-variables.ts'

const environment = z.object({})

export function readMailSettings(variables: Variables, _mode: 'sandbox' | 'live') {
  return readVariables(environment, variables)
}
