import { z } from 'zod'
import { readVariables, type Variables } from '../platform/read-variables.ts'

const environment = z.object({})

export function readBillingSettings(variables: Variables) {
  return readVariables(environment, variables)
}
