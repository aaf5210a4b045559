import { ApiError } from '#core/api/errors.ts'
import type { FileRequest, ReportFileKind } from '#core/api/report-file-routes.ts'
import type { Report } from '#core/api/report-routes.ts'
import { regionForCountry } from '#core/regions.ts'
import { printableName } from '#core/reports/holder-name.ts'
import { variantForHost, variantOf } from '#core/variants.ts'
import type { Account } from '../accounts/accounts.ts'
import type { AppContext } from '../context.ts'
import type { RequestFacts } from '../http/handle.ts'
import { letterheadFor } from '../pdf/letterhead.ts'
import { BusyError } from '../platform/work-queue.ts'

/** A report without a name has a certificate with an empty line, to be filled in by hand. */
const holderOf = (report: Report) => printableName(report.holder_name ?? '')

export function checkFileExists(report: Report, kind: ReportFileKind): void {
  if (kind !== 'certificate') return
  if (!report.has_certificate) throw new ApiError('accountNotFound', 'This test has no certificate.')
  if (holderOf(report) === undefined) {
    throw new ApiError(
      'validationFailed',
      'The holder’s name must be in Latin, Greek, Cyrillic, Japanese or Korean letters to be printed.',
    )
  }
}

async function propsFor(
  context: AppContext,
  host: string,
  account: Account,
  report: Report,
  file: FileRequest,
) {
  const live = context.content.site(file.language ?? report.language)
  const { brand, regions, pinnedHosts, strings } = live.site
  const letterhead = await letterheadFor(
    live,
    regionForCountry(regions, account.country ?? undefined),
    context,
  )
  const primary = variantOf(live.site, variantForHost(host, pinnedHosts)).primaryColor ?? brand.colors.primary
  return {
    letterhead: { ...letterhead, colors: { ...brand.colors, primary } },
    strings: Object.fromEntries(Object.entries(strings).filter(([key]) => key.startsWith('reports.'))),
    appName: brand.app.name,
    holder: holderOf(report) ?? '',
    timeZone: file.time_zone ?? 'UTC',
  }
}

/** Made afresh each time, so that no copy of a result outlives its account. */
export async function renderFile(
  { context, host }: RequestFacts,
  account: Account,
  report: Report,
  file: FileRequest,
): Promise<Buffer> {
  checkFileExists(report, file.kind)
  await context.limits.consume('pdfsByAccount', account.id)
  try {
    const props = await propsFor(context, host, account, report, file)
    return await (file.kind === 'certificate' && report.type === 'iq'
      ? context.pdfs.render('certificate', { ...props, report })
      : context.pdfs.render('report', { ...props, report }))
  } catch (error) {
    throw error instanceof BusyError ? new ApiError('throttled', error.message, 5) : error
  }
}
