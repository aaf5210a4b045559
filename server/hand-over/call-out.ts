const timeoutMs = 15_000
const mostBytesRead = 2000

export class Refusal extends Error {
  readonly status: number
  /** The start of it. */
  readonly body: string

  constructor(status: number, body: string) {
    super(`HTTP ${status} ${body}`.trim())
    this.status = status
    this.body = body
  }
}

export async function startOf({ body }: Response): Promise<string> {
  let read = Buffer.alloc(0)
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    read = Buffer.concat([read, chunk])
    if (read.length >= mostBytesRead) break
  }
  return read.subarray(0, mostBytesRead).toString()
}

/** A GET when there is no body. It follows no redirect, since that would pass on our secrets. */
export const ask = (url: string, headers: Record<string, string>, body?: string): Promise<Response> =>
  fetch(url, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { 'content-type': 'application/json', 'user-agent': 'Funnelwright', ...headers },
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(timeoutMs),
  })

/** Throws a `Refusal` for any status but 2xx. */
export async function callOut(url: string, headers: Record<string, string>, body?: string): Promise<void> {
  const response = await ask(url, headers, body)
  if (!response.ok) throw new Refusal(response.status, await startOf(response))
  await response.body?.cancel()
}

/** Short, and fit to store. */
export function describeFailure(error: unknown): string {
  const { message, cause } = error instanceof Error ? error : new Error(String(error))
  const text = cause instanceof Error ? `${message}: ${cause.message}` : message
  return text.replaceAll('\0', '').slice(0, 500).toWellFormed()
}
