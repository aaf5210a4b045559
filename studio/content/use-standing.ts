import { useMemo } from 'react'
import { useClient } from 'sanity'
import useSWR from 'swr'
import { Library } from '#core/content/library.ts'
import { funnelsUsing } from '#core/patches/usage.ts'
import type { ReferrersQueryResult, TestingFunnelsQueryResult } from '#schemas/generated/sanity-types.ts'
import { referrersQuery, testingFunnelsQuery } from '#schemas/queries.ts'
import { callApi } from '../api.ts'
import { useSiteDocuments } from '../kit/use-funnel-documents.ts'
import { apiVersion } from './api-version.ts'
import { standingOf, type Standing } from './standing.ts'

/** An error elsewhere can be fixed in another pane, or by a colleague. */
const refreshMs = 10_000

/** These alone are two references from their funnel: a tariff through its set, a review through its page. */
const indirectTypes = ['tariff', 'review']

/** Undefined until the server has answered for this revision of the published document. */
export function useStanding(
  id: string,
  type: string,
  revision: string,
): { standing: Standing } | { fault: string } | undefined {
  const client = useClient({ apiVersion })
  const documents = useSiteDocuments()
  async function findUses() {
    const options = { perspective: 'published' } as const
    const referrers = indirectTypes.includes(type)
      ? await client.fetch<ReferrersQueryResult>(referrersQuery, { id }, options)
      : []
    const ids = [id, ...referrers]
    return {
      ids,
      testing: await client.fetch<TestingFunnelsQueryResult>(testingFunnelsQuery, { ids }, options),
    }
  }
  const ask = () => Promise.all([callApi('GET /admin/content/status', { about: id }), findUses()])
  const { data, error } = useSWR<Awaited<ReturnType<typeof ask>>, Error>(['standing', id, revision], ask, {
    refreshInterval: refreshMs,
    dedupingInterval: 0,
  })

  return useMemo(() => {
    if (error) return { fault: error.message }
    if (!data || !documents) return undefined
    const [status, { ids, testing }] = data
    const published = new Library(documents)
    const funnels = published.ofType('funnel')
    const users =
      type === 'funnel'
        ? funnels.filter((each) => each.id === id)
        : [
            ...new Set([
              ...funnelsUsing(funnels, published, ids),
              ...funnels.filter((each) => testing.includes(each.id)),
            ]),
          ]
    return {
      standing: standingOf(
        status,
        { id, type },
        users.map((each) => ({ _id: each.id, title: each.string('title') })),
      ),
    }
  }, [data, error, documents, id, type])
}
