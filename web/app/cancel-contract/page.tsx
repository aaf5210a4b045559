import { CancelContractScreen } from '#web/features/selling-rules/cancel-contract-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <CancelContractScreen />
    </SitePage>
  )
}
