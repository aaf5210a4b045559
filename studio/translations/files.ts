import { translationLimits, type TranslationReport } from '#core/api/translation-routes.ts'
import { downloadFile, uploadFile, type FileQuery } from '../kit/files.ts'

export const downloadTexts = (query: FileQuery) => downloadFile('/admin/translations/export', query)

export const sendFile = (body: File, query: FileQuery) =>
  uploadFile<TranslationReport>('/admin/translations/import', body, query, translationLimits.megabytes)
