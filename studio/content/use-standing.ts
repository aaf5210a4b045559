import { useEffect, useState } from 'react'
import { useClient, type SanityClient } from 'sanity'
import type { FunnelsUsingQueryResult, ReferrersQueryResult } from '#schemas/generated/sanity-types.ts'
import { funnelsUsingQuery, referrersQuery } from '#schemas/queries.ts'
import { callApi } from '../api.ts'
import { apiVersion } from './api-version.ts'
import { standingOf, type Standing } from './standing.ts'

/** An error elsewhere can be fixed in another pane, or by a colleague. */
const refreshMs = 10_000

/** Nothing is more than two references from its funnel: a tariff through its set, a review through its page. */
async function funnelsUsing(client: SanityClient, id: string): Promise<FunnelsUsingQueryResult> {
  const published = client.withConfig({ perspective: 'published' })
  const referrers = await published.fetch<ReferrersQueryResult>(referrersQuery, { id })
  return published.fetch<FunnelsUsingQueryResult>(funnelsUsingQuery, { id, ids: [id, ...referrers] })
}

type Answer = { revision: string } & ({ standing: Standing } | { fault: string })

/** Undefined until the server has answered for this revision of the published document. */
export function useStanding(id: string, type: string, revision: string): Answer | undefined {
  const client = useClient({ apiVersion })
  const [answer, setAnswer] = useState<Answer>()

  useEffect(() => {
    let latest = 0
    async function ask() {
      const turn = ++latest
      const next = await Promise.all([callApi('GET /admin/content/status'), funnelsUsing(client, id)]).then(
        ([status, users]) => ({ standing: standingOf(status, { id, type }, users) }),
        (error: Error) => ({ fault: error.message }),
      )
      if (turn === latest) setAnswer({ revision, ...next })
    }
    void ask()
    const timer = setInterval(() => !document.hidden && void ask(), refreshMs)
    return () => {
      latest += 1
      clearInterval(timer)
    }
  }, [client, id, type, revision])

  return answer?.revision === revision ? answer : undefined
}
