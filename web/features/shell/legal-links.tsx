import { follows, legalPath, linkedLegalKinds } from '#core/selling-rules/rules.ts'
import { usePage, useT } from '#web/shared/page-context.tsx'

const labels = {
  tos: 'shell.terms',
  privacy: 'shell.privacy',
  subscription: 'shell.subscriptionPolicy',
  withdrawal: 'shell.withdrawalNotice',
  health: 'shell.healthPolicy',
}

export function LegalLinks() {
  const t = useT()
  const { language, region, href } = usePage()
  const isJapanese = follows(region, 'jp-seller')
  return (
    <>
      {linkedLegalKinds(region).map((kind) => (
        <a key={kind} href={legalPath(kind, language)} target="_blank" rel="noopener">
          {t(labels[kind])}
        </a>
      ))}
      {(isJapanese || follows(region, 'br-withdrawal')) && (
        <a href={href('/seller')} target="_blank" rel="noopener">
          {t(isJapanese ? 'shell.commercialDisclosure' : 'shell.sellerDetails')}
        </a>
      )}
    </>
  )
}
