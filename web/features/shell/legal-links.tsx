import { usePage, useT } from '#web/shared/page-context.tsx'

/** The server picks the region's text. The address has no language prefix, so the language is in the query. */
export function LegalLinks() {
  const t = useT()
  const { language } = usePage()
  const labels = {
    tos: t('shell.terms'),
    privacy: t('shell.privacy'),
    subscription: t('shell.subscriptionPolicy'),
  }
  return Object.entries(labels).map(([kind, label]) => (
    <a
      key={kind}
      href={`/legal/${kind}.pdf${language === 'en' ? '' : `?language=${language}`}`}
      target="_blank"
      rel="noopener"
    >
      {label}
    </a>
  ))
}
