import { hash } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { tidy } from '#core/translations/markup.ts'
import type { Translatable } from '#core/translations/text.ts'
import type { Database } from '../database/database.ts'
import { translationSources, type SeenSources } from './tables.ts'

type Pair = Pick<Translatable, 'key' | 'source' | 'target'>

const mostKept = 8
const hashOf = (text: string) => hash('sha256', tidy(text).normalize(), 'base64url').slice(0, 8)

export const stampOf = ({ source, target }: Omit<Pair, 'key'>): string =>
  `${hashOf(target)} ${hashOf(source)}`

/** Which source each translation into one language was made for. */
export class Sources {
  readonly seen: SeenSources
  hasChanged = false
  readonly #language: string

  constructor(language: string, seen: SeenSources) {
    this.#language = language
    this.seen = seen
  }

  #stampsOf({ key, target }: Pair): string[] {
    const prefix = hashOf(target)
    return (this.seen[key] ?? []).filter((stamp) => stamp.startsWith(prefix))
  }

  #isTranslation = ({ target, sourceLanguage }: Translatable) =>
    target !== '' && sourceLanguage !== this.#language

  /** Notes that this translation fits this source. */
  confirm(pair: Pair): void {
    const stamp = stampOf(pair)
    const others = (this.seen[pair.key] ?? []).filter((each) => each !== stamp)
    this.seen[pair.key] = [...others, stamp].slice(-mostKept)
    this.hasChanged = true
  }

  /** A translation that is met for the first time was made for the source beside it. */
  observe(texts: Iterable<Translatable>): void {
    for (const text of texts)
      if (this.#isTranslation(text) && this.#stampsOf(text).length === 0) this.confirm(text)
  }

  isOutdated = (text: Translatable): boolean => {
    const stamps = this.#isTranslation(text) ? this.#stampsOf(text) : []
    return stamps.length > 0 && !stamps.includes(stampOf(text))
  }
}

/** Reads one language's record under a lock, and saves what `change` does to it. */
export function withSources(
  db: Database,
  language: string,
  change: (sources: Sources) => void,
): Promise<Sources> {
  const isOwn = eq(translationSources.language, language)
  return db.transaction(async (tx) => {
    await tx.insert(translationSources).values({ language, seen: {} }).onConflictDoNothing()
    const [row] = await tx.select().from(translationSources).where(isOwn).for('update')
    const sources = new Sources(language, row?.seen ?? {})
    change(sources)
    if (sources.hasChanged) await tx.update(translationSources).set({ seen: sources.seen }).where(isOwn)
    return sources
  })
}
