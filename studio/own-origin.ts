import { z } from 'zod'
import { sanityProject } from './store/connection.ts'

// The page's content security policy allows no eval and no host but the store's. This file keeps the libraries from
// trying either, so that the browser's console shows real faults alone.

z.config({ jitless: true })

/** The Studio asks Sanity for its newest version and for its feedback form, and no setting turns those off. */
const localAnswers = new Map([
  ['sanity-cdn.com', () => Response.json({})],
  ['api.sanity.io', () => new Response(null, { status: 503 })],
])

const networkFetch = fetch
globalThis.fetch = async (input, init) => {
  const { host, pathname, search } = new URL(input instanceof Request ? input.url : input, location.href)
  const { projectId, apiHost } = sanityProject() ?? {}
  if (projectId && !apiHost && host === 'api.sanity.io') return networkFetch(input, init)
  // The App SDK inside the Studio ignores our client settings, and calls <project id>.<host>.
  if (host === `local.${location.host}` && pathname.endsWith('/users/me')) return networkFetch(pathname)
  if (apiHost && host === `${projectId}.${new URL(apiHost).host}`)
    return networkFetch(new URL(pathname + search, apiHost), input instanceof Request ? input : init)
  return localAnswers.get(host)?.() ?? networkFetch(input, init)
}
