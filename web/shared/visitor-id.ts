const yearInSeconds = 365 * 24 * 60 * 60
let id: string | undefined

function fromCookie(): string | undefined {
  try {
    return /(?:^|; )VISITOR_ID=([\w-]{1,64})(?:;|$)/.exec(document.cookie)?.[1]
  } catch {
    return undefined
  }
}

// crypto.randomUUID exists on secure origins only.
const randomUuid = () =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  )

/** The front door sets the cookie. With cookies blocked, the id lasts as long as the page. */
export const visitorId = (): string => (id ??= fromCookie() ?? randomUuid())

/** For a link that carries on, in this browser, a visit begun in another. */
export function adoptVisitorId(adopted: string): void {
  id = adopted
  try {
    document.cookie = `VISITOR_ID=${encodeURIComponent(adopted)}; Path=/; Max-Age=${yearInSeconds}; SameSite=Lax`
  } catch {
    // It is still held in memory.
  }
}
