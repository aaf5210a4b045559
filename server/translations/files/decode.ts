import { FileFault } from './file.ts'

/** What Excel's plain "CSV" is on a computer set to each language. */
const codePages = Object.entries({
  shift_jis: 'ja',
  'euc-kr': 'ko',
  gbk: 'zh',
  'windows-874': 'th',
  'windows-1250': 'pl cs sk hu ro hr sl',
  'windows-1251': 'ru uk bg be sr mk',
  'windows-1253': 'el',
  'windows-1254': 'tr',
  'windows-1255': 'he',
  'windows-1256': 'ar fa ur',
  'windows-1257': 'lt lv et',
  'windows-1258': 'vi',
})

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    // Unless it streams, some releases of Node read Windows-1252 as Latin-1.
    const decoder = new TextDecoder(encoding, { fatal: true })
    return decoder.decode(bytes, { stream: true }) + decoder.decode()
  } catch {
    return undefined
  }
}

function unicodeOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le'
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8'
}

function codePageOf(bytes: Uint8Array, language: string): string {
  const own = codePages.find(([, languages]) => languages.split(' ').includes(language.slice(0, 2)))
  if (own) return own[0]
  // A Mac's accented letters lie where Windows has rare signs.
  const text = decodeAs('windows-1252', bytes) ?? ''
  const count = (signs: RegExp) => text.match(signs)?.length ?? 0
  return count(/[ŠŽŸšžƒˆ‡†‰\x81-\x9f]/g) > count(/[à-ÿ]/g) ? 'macintosh' : 'windows-1252'
}

/** Unicode if it can be. Otherwise what an XML file declares, or else the language's usual code page. */
export function decode(bytes: Uint8Array, language = ''): { text: string; legacyEncoding?: string } {
  const unicode = unicodeOf(bytes)
  const text = decodeAs(unicode, bytes)
  if (text !== undefined && !text.includes('\0')) return { text }
  const start = Buffer.from(bytes.subarray(0, 200)).toString('latin1')
  const isDamaged = unicode !== 'utf-8' || bytes.includes(0) || start.startsWith('ï»¿')
  const legacyEncoding = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(start)?.[1] ?? codePageOf(bytes, language)
  const legacy = isDamaged ? undefined : decodeAs(legacyEncoding, bytes)
  if (legacy === undefined)
    throw new FileFault('The file is damaged, or is not CSV, xlsx or XLIFF. Save it as “CSV UTF-8” or xlsx.')
  // Accents that are already UTF-8 would turn into pairs of signs.
  const isLatin = /125[02]|macintosh|8859/.test(legacyEncoding)
  if (isLatin && /\xc3[\xa0-\xbf]|\xe2\x80/.test(Buffer.from(bytes).toString('latin1')))
    throw new FileFault('The file mixes UTF-8 with another encoding. Save it as “CSV UTF-8” or xlsx.')
  return { text: legacy, legacyEncoding }
}
