import { z } from 'zod'
import { defaultGraceDays } from '#core/billing/schedule.ts'
import { readVariables, type Variables, wholeNumber } from '../platform/read-variables.ts'

const environment = z.object({ GRACE_DAYS: wholeNumber(0, 60).default(defaultGraceDays) })

export function readBillingSettings(variables: Variables) {
  return { graceDays: readVariables(environment, variables).GRACE_DAYS }
}
