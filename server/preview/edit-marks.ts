import { vercelStegaEncode } from '@vercel/stega'
import { cleanString, isFields, objectsIn, type Fields } from '#core/content/raw.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'

const itemPath = (path: string, item: unknown, index: number) =>
  isFields(item) && typeof item._key === 'string'
    ? `${path}[_key==${JSON.stringify(item._key)}]`
    : `${path}[${index}]`

const isTranslation = (item: unknown): item is Fields =>
  isFields(item) && typeof item.language === 'string' && 'value' in item

const hasText = ({ value }: Fields) =>
  Boolean(cleanString(value)) ||
  objectsIn(value).some(({ children }) => objectsIn(children).some(({ text }) => cleanString(text)))

/** The editor may split a run anywhere, and a mark inside a placeholder would break it. */
function wholeRuns(children: Fields[]): Fields[] {
  const runs: Fields[] = []
  for (const child of children) {
    const last = runs.at(-1)
    const isSameLook = JSON.stringify(last?.marks ?? []) === JSON.stringify(child.marks ?? [])
    if (isSameLook && typeof last?.text === 'string' && typeof child.text === 'string')
      last.text += child.text
    else runs.push({ ...child })
  }
  return runs
}

/**
 * A copy of a document whose translated texts carry Sanity's invisible click-to-edit marks. Ids, values and
 * prices are not translated, so they get none. Marking before the compile means that a text points to where
 * it is stored, whichever document or override it came from.
 */
export function withEditMarks(document: ContentDocument, language: string | undefined): ContentDocument {
  function marked(text: string, path: string): string {
    if (!text.trim()) return text
    const query = new URLSearchParams({ baseUrl: '/studio', id: document._id, type: document._type, path })
    const mark = vercelStegaEncode({ origin: 'sanity.io', href: `/studio?${query.toString()}` })
    // A click follows the first mark in a text, and a placeholder's value brings a mark of its own.
    return text.includes('{{') ? mark + text : text + mark
  }

  function markedValue(value: unknown, path: string): unknown {
    if (typeof value === 'string') return marked(value.trim(), path)
    return objectsIn(value).map((block, blockIndex) => ({
      ...block,
      children: wholeRuns(objectsIn(block.children)).map((run, index) => {
        const runPath = itemPath(`${itemPath(path, block, blockIndex)}.children`, run, index)
        return typeof run.text === 'string' ? { ...run, text: marked(run.text, `${runPath}.text`) } : run
      }),
    }))
  }

  function visit(value: unknown, path: string): unknown {
    if (isFields(value)) {
      const fields = Object.entries(value).map(([name, child]) => [
        name,
        visit(child, path ? `${path}.${name}` : name),
      ])
      return Object.fromEntries(fields)
    }
    if (!Array.isArray(value)) return value
    // A mark is far longer than its text, so the languages that will not be shown are spared one.
    const wanted = value.filter(isTranslation).find((item) => item.language === language && hasText(item))
    return value.map((item: unknown, index) => {
      if (!isTranslation(item)) return visit(item, itemPath(path, item, index))
      if (wanted && item !== wanted) return item
      // A picture is found by its description, and a click on it should open the picture.
      const target = path.endsWith('.alt')
        ? path.slice(0, -'.alt'.length)
        : `${itemPath(path, item, index)}.value`
      return { ...item, value: markedValue(item.value, target) }
    })
  }

  return visit(document, '') as ContentDocument
}
