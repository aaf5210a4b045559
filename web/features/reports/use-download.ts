import inAppSpy from 'inapp-spy'
import { useState } from 'react'
import type { ReportFileKind } from '#core/api/report-file-routes.ts'
import type { Report } from '#core/api/report-routes.ts'
import { ownBrowserLink } from '#core/devices.ts'
import { reportFileName } from '#core/reports/file-name.ts'
import { api, apiFile } from '#web/shared/api.ts'
import { usePage } from '#web/shared/page-context.tsx'
import { saveFile } from '#web/shared/save-file.ts'

export type Download =
  | { status: 'idle' | 'busy' | 'saved' }
  | { status: 'handedOver'; link: string }
  | { status: 'failed'; error: unknown }

/** Goes through the API client and never a plain link, so that an expired session cookie is renewed first. */
export function useDownload(report: Report, kind: ReportFileKind) {
  const { language } = usePage()
  const [download, setDownload] = useState<Download>({ status: 'idle' })

  async function fetchFile(): Promise<Download> {
    const file = { id: report.id, language, time_zone: deviceTimeZone() }
    // Another app's browser cannot save a file that a script holds.
    if (inAppSpy().isInApp) {
      const { path } = await api('POST /profile/reports/:id/file-link', { ...file, kind })
      const link = location.origin + path
      location.assign(link)
      return { status: 'handedOver', link: ownBrowserLink(link, navigator.userAgent) ?? link }
    }
    const route =
      kind === 'certificate'
        ? 'GET /web/iq-tests/certificate/:id/pdf'
        : (`GET /web/${report.type}-tests/report/:id/pdf` as const)
    saveFile(await apiFile(route, file), reportFileName(kind, report))
    return { status: 'saved' }
  }

  async function start(prepare?: () => Promise<unknown>) {
    setDownload({ status: 'busy' })
    try {
      await prepare?.()
      setDownload(await fetchFile())
    } catch (error) {
      setDownload({ status: 'failed', error })
    }
  }

  return { download, start }
}

/** A device that does not know its zone reports one that no server accepts. */
function deviceTimeZone(): string | undefined {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
  return timeZone === 'Etc/Unknown' ? undefined : timeZone
}
