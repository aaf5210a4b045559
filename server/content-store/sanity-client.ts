import { setTimeout as sleep } from 'node:timers/promises'
import { createClient, isHttpError } from '@sanity/client'
import { StoreRefusal, StoreUnavailable } from './content-store.ts'
import type { SanitySettings } from './settings.ts'

export const longestRequestMs = 60_000
const mostTries = 5

type Access = Pick<SanitySettings, 'projectId' | 'dataset' | 'token'> & { apiHost?: string | undefined }

export const sanityClient = ({ projectId, dataset, token, apiHost }: Access) =>
  createClient({
    projectId,
    dataset,
    token,
    ...(apiHost && { apiHost, useProjectHostname: false }),
    apiVersion: '2025-02-19',
    // The cache could still hold what a webhook has just called stale.
    useCdn: false,
    timeout: longestRequestMs,
    maxRetries: 1,
  })

export const statusOf = (error: unknown) => (isHttpError(error) ? error.statusCode : undefined)

/** Only the message is kept: the client's own errors can hold the request, token and all. */
export function unavailable(error: unknown): StoreUnavailable {
  const message = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '').slice(0, 300)
  const status = statusOf(error)
  if (status === 401) return new StoreUnavailable('Sanity does not accept SANITY_TOKEN.')
  return new StoreUnavailable(
    status ? `Sanity answered ${status}: ${message}.` : `Sanity cannot be reached: ${message}.`,
  )
}

/** Sanity takes 25 writes a second, and has not applied one that it answers with 429. */
export async function write<Result>(send: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await send()
    } catch (error) {
      const status = statusOf(error) ?? 500
      if (status === 429 && tries < mostTries) await sleep(250 * 2 ** tries)
      else if (status >= 500 || status === 401 || status === 429) throw unavailable(error)
      else throw new StoreRefusal(status, `Sanity refused the change: ${(error as Error).message}`)
    }
  }
}
