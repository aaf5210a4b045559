import { z } from 'zod'

// The page's content security policy allows no eval and no other host. This file keeps the libraries from
// trying either, so that the browser's console shows real faults alone.

z.config({ jitless: true })

/** The Studio asks Sanity for its newest version and for its feedback form, and no setting turns those off. */
const localAnswers = new Map([
  ['sanity-cdn.com', () => Response.json({})],
  ['api.sanity.io', () => new Response(null, { status: 503 })],
])

const networkFetch = fetch
globalThis.fetch = async (input, init) => {
  const { host, pathname } = new URL(input instanceof Request ? input.url : input, location.href)
  // The App SDK inside the Studio ignores our client settings, and asks for the user at <project id>.<host>.
  if (host === `local.${location.host}` && pathname.endsWith('/users/me')) return networkFetch(pathname)
  return localAnswers.get(host)?.() ?? networkFetch(input, init)
}
