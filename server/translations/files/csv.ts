import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { translationLimits } from '#core/api/translation-routes.ts'
import type { Translatable } from '#core/translations/text.ts'
import { FileFault, requireFewRows, type TranslationFile } from './file.ts'
import { cellsOf, defused, header, isHeader, mostTitleRows, noHeader, readTable } from './table.ts'

/** With the mark that makes Excel read UTF-8. Every text is quoted, so no `;` in one can start a cell. */
export function writeCsv(texts: Translatable[], language: string): Buffer {
  const rows = texts.map((text) => cellsOf(text, language).map(defused))
  return Buffer.from(
    `\ufeff${header.join()}\r\n${stringify(rows, { quoted: true, record_delimiter: 'windows' })}`,
  )
}

/** Blank rows do not count against the limit, within reason. */
const mostRecords = 5 * translationLimits.rows

export function parseCsv(text: string, delimiter = ',', firstRow = 1): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: mostRecords,
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new FileFault(
      `A quote in row ${firstRow + Number(error.records)} is never closed. Is the file cut short?`,
    )
  }
}

export function readCsv(text: string): TranslationFile {
  const lines = text.split(/\r\n?|\n/, mostTitleRows)
  for (const [index, line] of lines.entries()) {
    const delimiter = [',', ';', '\t', '|'].find((each) =>
      isHeader(line.replaceAll('"', '').split(each, 200)),
    )
    if (!delimiter) continue
    const [names = [], ...body] = parseCsv(text.slice(text.indexOf(line)), delimiter, index + 1)
    if (body.length + 1 >= mostRecords) requireFewRows(body.length)
    if (!isHeader(names)) break
    return readTable(names, body, index + 2, true)
  }
  throw noHeader()
}
