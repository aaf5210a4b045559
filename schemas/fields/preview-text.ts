interface Translation {
  language?: string
  value?: string | { children?: { text?: string }[] }[]
}

const textOf = ({ value }: Translation): string =>
  (Array.isArray(value)
    ? value.map((block) => block.children?.map((span) => span.text).join('')).join(' ')
    : (value ?? '')
  ).trim()

/** A translated field as one line for a list: in the given language, or English, or the first that has text. */
export function previewText(field: unknown, preferred = 'en'): string {
  const written = (Array.isArray(field) ? (field as Translation[]) : []).filter(textOf)
  const writtenIn = (wanted: string) => written.find(({ language }) => language === wanted)
  const shown = writtenIn(preferred) ?? writtenIn('en') ?? written[0]
  return shown ? textOf(shown) : ''
}

/** The preview of anything whose title, and perhaps subtitle and picture, are plain fields of it. */
export const previewOf = (select: { title: string; subtitle?: string; media?: string }) => ({
  select,
  prepare: (found: Record<string, unknown>) => ({
    title: previewText(found.title) || 'No text yet',
    subtitle: previewText(found.subtitle),
    media: found.media as string | undefined,
  }),
})
