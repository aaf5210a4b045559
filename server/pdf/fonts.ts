import { packagePath } from '#server/platform/package-root.ts'

/** Japanese and Korean have one weight each, since every weight adds 6 MB to the package. */
export const pdfFonts = [
  { family: 'Noto Sans', source: 'noto-sans', weight: 400, file: 'NotoSans_400Regular.ttf' },
  { family: 'Noto Sans', source: 'noto-sans', weight: 700, file: 'NotoSans_700Bold.ttf' },
  { family: 'Noto Serif', source: 'noto-serif', weight: 400, file: 'NotoSerif_400Regular.ttf' },
  { family: 'Noto Sans JP', source: 'noto-sans-jp', weight: 400, file: 'NotoSansJP_400Regular.ttf' },
  { family: 'Noto Sans KR', source: 'noto-sans-kr', weight: 400, file: 'NotoSansKR_400Regular.ttf' },
] as const

export const fontPath = (file: string) => packagePath('dist', 'fonts', file)

/** Japanese and Korean share characters that each draws its own way, so the document's language goes first. */
export const fontFamilies = (language: string): string[] =>
  language.startsWith('ko')
    ? ['Noto Sans', 'Noto Sans KR', 'Noto Sans JP']
    : ['Noto Sans', 'Noto Sans JP', 'Noto Sans KR']

export const serifFamilies = (language: string): string[] => ['Noto Serif', ...fontFamilies(language)]
