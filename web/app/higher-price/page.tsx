import { NewPriceScreen } from '#web/features/selling-rules/new-price-screen.tsx'
import { SitePage } from '../site-page.tsx'

export default function Page() {
  return (
    <SitePage>
      <NewPriceScreen />
    </SitePage>
  )
}
