import type { Lake } from '#lake/lake.ts'
import type { Queryable } from '#server/database/database.ts'
import { readFact, writeFact } from '#server/platform/installation.ts'
import { asStored } from './build/parts.ts'
import type { StarterMail } from './mails.ts'
import { stringEntries, stringsDocument } from './site/interface-strings.ts'
import { mailDocument } from './site/mail-documents.ts'

/** The texts that this release's code asks for by name. */
export interface ReleaseTexts {
  strings: Record<string, Record<string, string>>
  mails: Record<string, StarterMail>
}

interface StoredTexts {
  _id: string
  group: string | null
  kind: string | null
  keys: string[] | null
}

/** The ids of the documents that this installation has been given. One that is gone was deleted on purpose. */
const givenFact = 'starter-texts-given'

const storedTextsQuery = `*[_type in ["interfaceStrings", "mailTemplate"]] { _id, group, kind, "keys": entries[].key }`

function missingEntryPatches(stored: StoredTexts[], strings: ReleaseTexts['strings']) {
  return Object.entries(strings).flatMap(([group, texts]) =>
    stored
      .filter((document) => document.group === group)
      .flatMap(({ _id: id, keys }) => {
        const items = stringEntries(Object.entries(texts).filter(([key]) => !keys?.includes(key)))
        if (items.length === 0) return []
        return [{ patch: { id, setIfMissing: { entries: [] }, insert: { after: 'entries[-1]', items } } }]
      }),
  )
}

/** Adds the interface strings and mails that the store lacks. Drafts get them too, or publishing would drop them. */
export async function addMissingTexts(
  lake: Lake,
  db: Queryable,
  { strings, mails }: ReleaseTexts,
): Promise<void> {
  const stored = await lake.query<StoredTexts[]>(storedTextsQuery, {}, { perspective: 'raw' })
  const given = new Set((await readFact(db, givenFact))?.split(' '))
  const notYetGiven = [
    ...Object.entries(strings).map(([group, texts]) => stringsDocument(group, texts)),
    ...Object.entries(mails).map(([kind, mail]) => mailDocument(kind, mail)),
  ].filter((document) => !given.has(document._id))

  const missing = notYetGiven.filter(
    ({ _id, group, kind }) =>
      !stored.some((each) => each._id === _id || each.group === group || each.kind === kind),
  )
  if (missing.length > 0) await lake.importPublished(asStored(missing))

  const patches = missingEntryPatches(stored, strings)
  if (patches.length > 0) await lake.mutate(patches)

  if (notYetGiven.length > 0)
    await writeFact(db, givenFact, [...given, ...notYetGiven.map((document) => document._id)].join(' '))
}
