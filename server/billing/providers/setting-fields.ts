import { z } from 'zod'
import type { Variables } from '../../platform/read-variables.ts'

export type Mode = 'sandbox' | 'live'

const isSafe = (address: string) => {
  const url = URL.parse(address)
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(url?.hostname ?? '')
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback)
}

/** Keys travel to it, so only this machine may be reached without TLS. */
export const serviceAddress = (usual: string) =>
  z
    .string()
    .refine(isSafe, { error: `must be an https address, such as ${usual}` })
    .transform((address) => address.replace(/\/+$/, ''))
    .default(usual)

export const key = (shape: RegExp, description: string) =>
  z.string({ error: 'is missing' }).regex(shape, { error: `must be ${description}` })

/** Any one of a provider's settings switches it on, so that a forgotten one is named and not passed over. */
export const isAnySet = (variables: Variables, schema: z.ZodObject): boolean =>
  Object.keys(schema.shape).some((name) => variables[name]?.trim())
