import { SellerScreen } from '#web/features/selling-rules/seller-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <SellerScreen />
    </SitePage>
  )
}
