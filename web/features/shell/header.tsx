import { accountIcon, Icon } from '#web/shared/icon.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { pictureSource } from '#web/shared/picture.tsx'
import { useFunnelHome } from '#web/shared/saved-progress.ts'
import { useHasToken } from '#web/shared/session.ts'
import { Menu } from './menu.tsx'
import styles from './shell.module.css'

export function Header() {
  const t = useT()
  const { brand, mode, href } = usePage()
  const home = useFunnelHome()
  const account = useHasToken()
    ? { href: href('/account'), label: t('shell.account') }
    : { href: href('/sign-in'), label: t('shell.signIn') }
  return (
    <header className={styles.header}>
      <a className={styles.logo} href={href(home)}>
        <img {...pictureSource(brand.logo, 106)} width={106} height={32} alt={brand.name} />
      </a>
      {mode === 'sandbox' && <span className={styles.testMode}>{t('shell.testMode')}</span>}
      <div className={styles.buttons}>
        <a className={styles.iconButton} href={account.href} aria-label={account.label}>
          <Icon path={accountIcon} />
        </a>
        <Menu account={account} />
      </div>
    </header>
  )
}
