import { second } from '../waits.ts'

/** A method makes a few calls, and `askProvider` gives it 20 seconds in all. */
export const callTimeout = 12 * second

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** One HTTP call. It throws on a time-out or a 5xx, after which nobody knows what the provider did. */
export async function callProvider(url: string, init: RequestInit) {
  const response = await fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(callTimeout) })
  const body = parseJson(await response.text())
  const { status } = response
  if (status >= 500) throw new Error(`${new URL(url).pathname} answered HTTP ${status}.`)
  return { status, body }
}
