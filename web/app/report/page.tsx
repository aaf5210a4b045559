import { ReportScreen } from '#web/features/reports/report-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <ReportScreen />
    </SitePage>
  )
}
