import type { Logger } from 'pino'
import type { z } from 'zod'

/** A refusal that the caller can act on. Anything else that is thrown is the store's own fault. */
export class LakeError extends Error {
  readonly status: number
  readonly type: string
  readonly details: object

  constructor(status: number, type: string, description: string, details: object = {}) {
    super(description)
    this.status = status
    this.type = type
    this.details = details
  }

  /** The shape that Sanity's client turns into an error message. */
  get body() {
    return { error: { type: this.type, description: this.message, ...this.details } }
  }
}

export const invalid = (description: string) => new LakeError(400, 'validationError', description)
export const notFound = (description: string) => new LakeError(404, 'notFound', description)
export const tooLarge = (description: string) => new LakeError(413, 'tooLarge', description)
export const busy = (description: string) => new LakeError(429, 'busy', description)
export const unauthorized = () =>
  new LakeError(401, 'unauthorized', 'Sign in to the Studio, or send the administrator’s bearer token.')

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

export function toLakeError(error: unknown, log: Logger): LakeError {
  if (error instanceof LakeError) return error
  log.error({ err: error }, 'The content store failed')
  return new LakeError(500, 'internalError', 'The content store failed. The server’s log has the cause.')
}

export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown, name: string): Output {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  const where = [name, ...(issue?.path ?? []).map(String)].join('.').slice(0, 300)
  throw invalid(`${where}: ${(issue?.code === 'invalid_key' ? issue.issues[0] : issue)?.message}`)
}
