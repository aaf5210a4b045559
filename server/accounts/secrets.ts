import { createHash, createHmac, randomBytes } from 'node:crypto'

export const randomToken = (): string => randomBytes(32).toString('base64url')

export const isToken = (text: string | undefined): text is string => /^[\w-]{43}$/.test(text ?? '')

/** Tokens are random, so a fast hash is enough to keep a copy of the database from signing anyone in. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('base64url')

export const deriveToken = (rootSecret: string, purpose: string, token: string): string =>
  createHmac('sha256', rootSecret).update(`${purpose}:${token}`).digest('base64url')
