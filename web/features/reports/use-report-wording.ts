import { reportWording } from '#core/reports/report-wording.ts'
import { usePage, useT } from '#web/shared/page-context.tsx'

export const useReportWording = () => reportWording(useT(), usePage().language)
