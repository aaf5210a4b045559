import { placeholderFaults } from '../checks/placeholders.ts'
import { textLimits } from '../content/limits.ts'
import { parseWording } from '../content/wording.ts'
import { anyTag, isRich, MarkupFault, storedValueOf, toMarkup } from './markup.ts'
import type { Translatable } from './text.ts'

export type Review =
  | { fault: { kind: 'broken_placeholder' | 'invalid'; message: string } }
  /** `target` is as it will read back. */
  | { fault?: undefined; target: string; warning: string | undefined }

const refused = (kind: 'broken_placeholder' | 'invalid', fault: string): Review => ({
  fault: { kind, message: `The translation ${fault}.` },
})

/** Where a line breaks is the translator's choice. */
const tagsIn = (markup: string) => new Set(markup.match(anyTag)?.filter((tag) => !/^<(\/|br)/.test(tag)))

function formattingWarning({ source, kind }: Translatable, target: string): string | undefined {
  const [wanted, found] = [tagsIn(source), tagsIn(target)]
  const lost = isRich(kind) ? [...wanted].filter((tag) => !found.has(tag)) : []
  if (lost.length > 0) return `The source has ${lost.join(' and ')}, and the translation does not.`
  const link = [...found].find((tag) => tag.startsWith('<a ') && !wanted.has(tag))
  return link && `The translation has ${link}, and the source does not.`
}

/** Holds a translation to what publishing will ask of it. */
export function review(text: Translatable, markup: string): Review {
  const { kind, source } = text
  const tooLong = `is longer than the limit of ${textLimits[kind]} characters`
  if (markup.length > 5 * textLimits[kind]) return refused('invalid', tooLong)
  const tag = isRich(kind) ? undefined : /<(b|accent|br|a href[^<>]*)>/i.exec(markup)?.[0]
  if (tag && !source.includes(tag)) return refused('invalid', `has the tag ${tag}, and this text is plain`)
  try {
    const wording = parseWording({ value: storedValueOf(markup, kind) })
    if (!wording) return refused('invalid', 'has no words')
    if (wording.plain.length > textLimits[kind]) return refused('invalid', tooLong)
    const faults = [...new Set(placeholderFaults(wording, text))]
    if (faults.length > 0) return refused('broken_placeholder', faults.slice(0, 5).join(', and '))
    const target = toMarkup(wording, kind)
    return { target, warning: formattingWarning(text, target) }
  } catch (error) {
    if (error instanceof MarkupFault) return refused('invalid', error.message)
    throw error
  }
}
