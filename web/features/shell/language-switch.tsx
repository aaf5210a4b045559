import { parseAddress } from '#core/addresses.ts'
import { usePage, useT } from '#web/shared/page-context.tsx'
import styles from './shell.module.css'

/** The same address in another language. Saved answers hold ids and no words, so the visitor keeps their place. */
function switchTo(code: string) {
  const { pathname, hash } = location
  // Until consent the ad's parameters are only in memory, which the new page would not have.
  const search = location.search || (window.outbox?.search ?? '')
  const { language } = parseAddress(pathname)
  document.cookie = `language=${code}; path=/; max-age=31536000; samesite=lax`
  location.replace(`/${code}${language ? pathname.slice(language.length + 1) : pathname}${search}${hash}`)
}

export function LanguageSwitch() {
  const t = useT()
  const { language, languages = [] } = usePage()
  if (languages.length < 2) return null
  return (
    <nav className={styles.languages} aria-label={t('shell.language')} translate="no">
      {languages.map(({ code, name }) => (
        <button
          key={code}
          type="button"
          lang={code}
          aria-current={code === language}
          onClick={() => switchTo(code)}
        >
          {name}
        </button>
      ))}
    </nav>
  )
}
