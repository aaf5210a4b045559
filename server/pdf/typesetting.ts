import { Font } from '@react-pdf/renderer'
import { fontPath, pdfFonts } from './fonts.ts'

const ideographs = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u
const regular = (fontFamily: string) => Font.getFont({ fontFamily, fontWeight: 400 }).data

export async function loadFonts(): Promise<void> {
  for (const { family, weight, file } of pdfFonts)
    Font.register({ family, fontWeight: weight, src: fontPath(file) })
  await Promise.all(
    pdfFonts.map(({ family, weight }) => Font.load({ fontFamily: family, fontWeight: weight })),
  )

  // The built-in hyphenation is English, whatever the language. Break only what could not fit on a line,
  // and Japanese, which the renderer breaks between characters with no hyphen.
  Font.registerHyphenationCallback((word, builtIn) =>
    ideographs.test(word) ? builtIn(word) : (word.match(/.{1,40}/gsu) ?? [word]),
  )
}

const fontWith = (character: string, families: string[]) =>
  families.map(regular).find((font) => font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0))

/** At a size of one point in the regular weight, without kerning. */
export function widthOf(text: string, families: string[]): number {
  let width = 0
  for (const character of text) {
    const font = fontWith(character, families)
    width += font ? font.glyphForCodePoint(character.codePointAt(0) ?? 0).advanceWidth / font.unitsPerEm : 1
  }
  return width
}

const textFamilies = ['Noto Sans', 'Noto Sans JP', 'Noto Sans KR']

/** The renderer would print other letters in place of one that no font has. That becomes a box, and an emoji goes. */
const drawableText = (text: string) =>
  text.replace(/[^\0-\u024f]/gu, (character) => {
    if (fontWith(character, textFamilies)) return character
    return /[\p{L}\p{N}]/u.test(character) ? '□' : ''
  })

/** A document's props, with every text in them made drawable. */
export const drawable = <Props>(props: Props): Props =>
  JSON.parse(JSON.stringify(props), (_key, value: unknown) =>
    typeof value === 'string' ? drawableText(value) : value,
  ) as Props
