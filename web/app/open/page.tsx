import { OpenAppScreen } from '#web/features/auth/open-app-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <OpenAppScreen />
    </SitePage>
  )
}
