import { LinkScreen } from '#web/features/auth/link-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <LinkScreen />
    </SitePage>
  )
}
