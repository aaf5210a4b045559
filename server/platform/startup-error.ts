/** A reason not to start that the operator can fix. It is printed as one sentence, with no stack. */
export class StartupError extends Error {}

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error ? String(error.code) : undefined
