import { stringify } from 'csv-stringify/sync'
import type { Query } from '../reports/selection.ts'

export type Cell = string | number | null | undefined

/** Excel takes the mark for UTF-8. */
export const byteOrderMark = '\ufeff'

/** Where lists are separated by semicolons or tabs, a spreadsheet starts a cell after those, quoted or not. */
const formulaStart = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g

export const csvLines = (rows: Cell[][]): string =>
  stringify(rows, {
    quoted_string: true,
    record_delimiter: 'windows',
    cast: { string: (text) => text.replace(formulaStart, "$1'") },
  })

export function streamOf(parts: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await parts.next()
      if (done) controller.close()
      else controller.enqueue(Buffer.from(value))
    },
  })
}

export function csvResponse(
  table: string,
  query: Query,
  body: string | ReadableStream<Uint8Array>,
): Response {
  const name = [query.dataset, table, query.from, 'to', query.to].join('-')
  return new Response(body, {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${name}.csv"`,
      'cache-control': 'no-store',
    },
  })
}
