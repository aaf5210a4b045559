import { WithdrawScreen } from '#web/features/selling-rules/withdraw-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <WithdrawScreen />
    </SitePage>
  )
}
