import { addressImageUrl, addressLayout } from '#core/address-image.ts'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { LegalLinks } from './legal-links.tsx'
import styles from './shell.module.css'

export function Footer() {
  const t = useT()
  const { region, language } = usePage()
  const { address } = region.seller
  const { width, height } = addressLayout(address)
  return (
    <footer className={styles.footer}>
      {region.addressDisplay === 'text' ? (
        <address>{address}</address>
      ) : (
        <img
          src={addressImageUrl(region.code, language)}
          alt={address}
          width={width}
          height={height}
          loading="lazy"
        />
      )}
      <nav aria-label={t('shell.legal')}>
        <LegalLinks />
      </nav>
    </footer>
  )
}
