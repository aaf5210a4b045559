import { SignInScreen } from '#web/features/auth/sign-in-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <SignInScreen />
    </SitePage>
  )
}
