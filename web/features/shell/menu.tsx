import { useRef } from 'react'
import { closeIcon, Icon, menuIcon } from '#web/shared/icon.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { LanguageSwitch } from './language-switch.tsx'
import { LegalLinks } from './legal-links.tsx'
import styles from './shell.module.css'

/** Where the browser knows these attributes, the menu opens before hydration. */
const opensMenu = { commandfor: 'menu', command: 'show-modal' }

export function Menu({ account }: { account: { href: string; label: string } }) {
  const t = useT()
  const { brand, href } = usePage()
  const dialog = useRef<HTMLDialogElement>(null)
  return (
    <>
      <button
        type="button"
        className={styles.iconButton}
        aria-label={t('shell.menu')}
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
        {...opensMenu}
      >
        <Icon path={menuIcon} />
      </button>
      <dialog
        ref={dialog}
        id="menu"
        className={styles.menu}
        aria-label={t('shell.menu')}
        closedby="any"
        suppressHydrationWarning
      >
        <form method="dialog" className={styles.menuTop}>
          <strong>{brand.name}</strong>
          <button className={styles.iconButton} aria-label={t('shell.close')}>
            <Icon path={closeIcon} />
          </button>
        </form>
        <nav className={styles.menuLinks} aria-label={t('shell.menu')}>
          <a href={account.href}>{account.label}</a>
          <a href={href('/cancel')}>{t('shell.cancelSubscription')}</a>
          <LegalLinks />
        </nav>
        <LanguageSwitch />
        <p className={styles.support}>
          <span>{t('shell.needHelp')}</span>
          <a href={`mailto:${brand.supportEmail}`}>{brand.supportEmail}</a>
        </p>
      </dialog>
    </>
  )
}
