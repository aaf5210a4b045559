import { objectsIn, type Fields } from '#core/content/raw.ts'
import { textItem } from '../build/text.ts'
import { catalogues, type Catalogue } from './catalogues.ts'
import { englishTextsIn, type EnglishText } from './english-texts.ts'
import { translatedEntries } from './translate-strings.ts'

function translate({ paragraphs }: EnglishText, { content }: Catalogue): string | undefined {
  const isKnown = paragraphs.length > 0 && paragraphs.every(({ text }) => Object.hasOwn(content, text))
  return isKnown ? paragraphs.map(({ start, text }) => start + content[text]).join('\n') : undefined
}

/** Gives each text, in place, those of `languages` that it lacks and that the catalogues have for its English. */
export function addTranslations<Document extends Fields>(document: Document, languages: string[]): Document {
  if (document._type === 'interfaceStrings') {
    const entries = translatedEntries(String(document.group), objectsIn(document.entries), languages)
    return Object.assign(document, { entries })
  }
  for (const text of englishTextsIn(document)) {
    for (const language of languages) {
      const catalogue = catalogues.get(language)
      if (!catalogue || text.items.some((item) => item.language === language)) continue
      const translation = translate(text, catalogue)
      if (translation) text.items.push(textItem(text.kind, language, translation))
    }
  }
  return document
}
