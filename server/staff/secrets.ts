import { createHash, timingSafeEqual } from 'node:crypto'

export const digest = (secret: string) => createHash('sha256').update(secret).digest()

/** Comparing digests takes the same time whatever the lengths. */
export const isSameSecret = (given: string, expected: string) =>
  timingSafeEqual(digest(given), digest(expected))
