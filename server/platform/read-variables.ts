import { z } from 'zod'
import { StartupError } from './startup-error.ts'

export type Variables = Record<string, string | undefined>

export const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error })
}

/** A schema's messages continue the sentence "The setting NAME …". */
export function readVariables<Schema extends z.ZodType>(
  schema: Schema,
  variables: Variables,
): z.output<Schema> {
  // Compose files and hosting panels pass an unset variable as an empty one.
  const given = Object.entries(variables).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  )
  const parsed = schema.safeParse(Object.fromEntries(given))
  if (parsed.success) return parsed.data
  const faults = parsed.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`)
  throw new StartupError(`The setting ${[...new Set(faults)].join(', and ')}.`)
}
