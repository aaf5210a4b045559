import { setImmediate } from 'node:timers/promises'
import { stepTypeOf } from '#core/content/document-types.ts'
import { matchesIn, searchLimits, type TextMatch } from '#core/content/search.ts'
import { withDrafts } from '#core/publishing/drafts.ts'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'

/** The first search reads every text, and visitors must not wait for it. */
const documentsPerTurn = 50

export function searchEndpoints(app: Api): void {
  handle(app, 'GET /admin/content/search', async ({ context, input: { phrase, among } }) => {
    const found: TextMatch[] = []
    for (const [index, document] of withDrafts(await context.content.documents()).entries()) {
      if (found.length > searchLimits.matches) break
      if (index % documentsPerTurn === 0) await setImmediate()
      if (among === 'all') found.push(...matchesIn(document, phrase))
      else if (stepTypeOf(document._type)) found.push(...matchesIn(document, phrase).slice(0, 1))
    }
    return { matches: found.slice(0, searchLimits.matches), hasMore: found.length > searchLimits.matches }
  })
}
