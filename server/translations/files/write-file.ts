import type { TranslationFormat } from '#core/api/translation-routes.ts'
import { writeCsv } from './csv.ts'
import { writeXliff, type XliffJob } from './write-xliff.ts'
import { writeXlsx } from './xlsx.ts'

export async function writeTranslationFile(format: TranslationFormat, job: XliffJob) {
  const { texts, language } = job
  if (format === 'csv')
    return { bytes: writeCsv(texts, language), ending: 'csv', type: 'text/csv; charset=utf-8' }
  if (format === 'xlsx') {
    const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
    return { bytes: await writeXlsx(texts, language), ending: 'xlsx', type }
  }
  return {
    bytes: writeXliff(format === 'xliff-1.2' ? '1.2' : '2.0', job),
    ending: 'xlf',
    type: 'application/xliff+xml',
  }
}
