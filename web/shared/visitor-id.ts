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
export const visitorId = (): string =>
  (id ??= window.outbox?.visit.visitor_id ?? fromCookie() ?? randomUuid())
