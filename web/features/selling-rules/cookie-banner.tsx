import { consentCookie } from '#core/selling-rules/tracking.ts'
import type { Translate } from '#core/translate.ts'
import styles from './cookie-banner.module.css'

const rememberedSeconds = 180 * 24 * 60 * 60
/** Our attribution cookie, and what Meta, TikTok, Google and Amplitude keep under our domain. */
const trackersKeys = /^(_utm$|_fb[pc]$|_ttp$|_tt_|ttc|tt_|_ga|_gid$|_gcl_|AMP_)/

// It runs as the page is parsed, so the banner is there in the first paint and never moves what is under a finger.
const script = `{
const banner = document.getElementById('cookies')
const show = () => { banner.dataset.shown = navigator.globalPrivacyControl ? 'signal' : 'question' }
let isAnswered = navigator.globalPrivacyControl
try { isAnswered ||= /(^|; )${consentCookie}=/.test(document.cookie) } catch {}
if (!isAnswered) show()
const forgetTrackers = () => {
  navigator.sendBeacon('/api/events/refusal', '{}')
  const domains = ['', ...location.hostname.split('.').map((_, at, labels) => labels.slice(at).join('.'))]
  for (const name of document.cookie.split('; ').map((cookie) => cookie.split('=')[0]))
    if (${trackersKeys}.test(name))
      for (const domain of domains) document.cookie = name + '=; Path=/; Max-Age=0; Domain=' + domain
  for (const key of Object.keys(localStorage)) if (${trackersKeys}.test(key)) localStorage.removeItem(key)
}
addEventListener('click', ({ target }) => {
  const choice = target.closest?.('[data-consent]')?.dataset.consent
  if (!choice) return
  if (choice === 'ask') return show(), banner.focus()
  delete banner.dataset.shown
  try { document.cookie = '${consentCookie}=' + choice + '; Path=/; Max-Age=${rememberedSeconds}; SameSite=Lax' } catch {}
  dispatchEvent(new Event('consentchange'))
  if (choice === 'refused') try { forgetTrackers() } catch {}
})
}`

/** Drawn on the server, above the page and not over it. It adds nothing to the site's bundles. */
export function CookieBanner({ t, policyUrl }: { t: Translate; policyUrl: string }) {
  return (
    <>
      <section
        id="cookies"
        className={styles.banner}
        aria-label={t('rules.cookiesTitle')}
        tabIndex={-1}
        suppressHydrationWarning
      >
        <p>
          <span className={styles.question}>{t('rules.cookiesText')}</span>
          <span className={styles.signal}>{t('rules.cookiesSignal')}</span>{' '}
          <a href={policyUrl} target="_blank" rel="noopener">
            {t('shell.privacy')}
          </a>
        </p>
        <div className={styles.answers}>
          <button type="button" className={styles.question} data-consent="refused">
            {t('rules.cookiesRefuse')}
          </button>
          <button type="button" className={styles.question} data-consent="granted">
            {t('rules.cookiesAccept')}
          </button>
          <button type="button" className={styles.signal} data-consent="refused">
            {t('shell.close')}
          </button>
        </div>
      </section>
      <script dangerouslySetInnerHTML={{ __html: script }} />
    </>
  )
}
