import TextField from '@mui/material/TextField'
import inAppSpy from 'inapp-spy'
import { useState } from 'react'
import { ownBrowserLink } from '#core/devices.ts'
import { Button } from '#web/shared/button.tsx'
import { useT } from '#web/shared/page-context.tsx'
import styles from './checkout.module.css'

interface Props {
  /** Resolves with nothing when the address has to be corrected first. */
  makeLink(sendMail: boolean): Promise<{ url: string; email: string } | undefined>
}

/** Inside another app's browser, saved cards and wallets are often missing. This is the way out. */
export function OtherBrowser({ makeLink }: Props) {
  const t = useT()
  const [isInApp] = useState(() => inAppSpy().isInApp)
  const [busy, setBusy] = useState<'open' | 'mail'>()
  const [message, setMessage] = useState('')
  const [url, setUrl] = useState<string>()
  if (!isInApp) return null

  async function leave(way: 'open' | 'mail') {
    setBusy(way)
    setMessage('')
    try {
      const link = await makeLink(way === 'mail')
      if (!link) return
      if (way === 'mail') return setMessage(t('checkout.inAppMailed', { email: link.email }))
      setUrl(link.url)
      const direct = ownBrowserLink(link.url, navigator.userAgent)
      if (direct) location.assign(direct)
    } catch {
      setMessage(t('checkout.inAppFailed'))
    } finally {
      setBusy(undefined)
    }
  }

  return (
    <section className={styles.otherBrowser}>
      <h2>{t('checkout.inAppTitle')}</h2>
      <p>{t('checkout.inAppText')}</p>
      <div className={styles.ways}>
        <Button variant="secondary" compact busy={busy === 'open'} onClick={() => leave('open')}>
          {t('checkout.inAppOpen')}
        </Button>
        <Button variant="secondary" compact busy={busy === 'mail'} onClick={() => leave('mail')}>
          {t('checkout.inAppMail')}
        </Button>
      </div>
      <strong role="status">{message}</strong>
      {url && (
        <TextField
          label={t('checkout.inAppCopy')}
          value={url}
          onFocus={(event) => event.target.select()}
          slotProps={{ htmlInput: { readOnly: true } }}
        />
      )}
    </section>
  )
}
