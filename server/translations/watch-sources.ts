import { setImmediate } from 'node:timers/promises'
import pLimit from 'p-limit'
import { withoutDrafts } from '#core/publishing/drafts.ts'
import { Catalogue } from '#core/translations/catalogue.ts'
import type { AppContext } from '../context.ts'
import { withSources } from './sources.ts'

const mostWaiting = 3

/** Notes the translations at the start and after each publish, so that marks need no one to open the tool first. */
export function watchSources({ content, db, log }: AppContext): () => Promise<void> {
  const inTurn = pLimit(1)
  let lastSeen = ''
  let isStopped = false

  async function observe(documents: unknown[]): Promise<void> {
    // An upload changes no text, and they come by the hundred.
    const published = withoutDrafts(documents).filter(({ _type }) => !_type.startsWith('sanity.'))
    const revisions = published.map(({ _id, _rev }) => _id + String(_rev)).join()
    if (revisions === lastSeen) return
    await setImmediate()
    const catalogue = new Catalogue(published)
    for (const language of catalogue.languages) {
      // One language at a time, with requests served in between.
      await setImmediate()
      if (isStopped) return
      const texts = catalogue.allTexts(language)
      await withSources(db, language, (sources) => sources.observe(texts.values()))
    }
    lastSeen = revisions
  }

  function queue(read: () => Promise<unknown[]>): void {
    if (inTurn.pendingCount >= mostWaiting) return
    inTurn(async () => observe(await read())).catch((err: unknown) =>
      log.warn({ err }, 'Could not note which sources the translations were made for'),
    )
  }

  const atStart = content.documents().catch(() => [])
  queue(() => atStart)
  const stopListening = content.onPublished?.((documents) => queue(async () => documents))
  return async () => {
    isStopped = true
    stopListening?.()
    await inTurn(() => undefined)
  }
}
