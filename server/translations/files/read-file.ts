import { readCsv } from './csv.ts'
import { decode } from './decode.ts'
import { FileFault, type TranslationFile } from './file.ts'
import { readXliff } from './read-xliff.ts'
import { languageHintIn } from './table.ts'
import { readXlsx } from './xlsx.ts'

export interface ReadJob {
  bytes: Uint8Array
  /** These only help to tell the encoding of a file that is not Unicode. */
  locale?: string | undefined
  defaultLocale?: string | undefined
}

/** The format is read from the bytes, whatever the file is called. */
export async function readTranslationFile({
  bytes,
  locale,
  defaultLocale,
}: ReadJob): Promise<TranslationFile> {
  const start = Buffer.from(bytes.subarray(0, 2 ** 16)).toString('latin1')
  if (!start.trim()) throw new FileFault('The file is empty.')
  if (start.startsWith('PK\x03\x04')) return readXlsx(bytes)
  if (start.startsWith('\xd0\xcf\x11\xe0'))
    throw new FileFault('This is an old .xls workbook, or one with a password. Save it as xlsx with none.')
  const { text, legacyEncoding } = decode(bytes, locale ?? languageHintIn(start) ?? defaultLocale)
  return { ...(text.trimStart().startsWith('<') ? readXliff(text) : readCsv(text)), legacyEncoding }
}
