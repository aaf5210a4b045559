import type { ReactNode } from 'react'
import { AppLinks } from '#web/shared/app-links.tsx'
import { Button, ButtonLink } from '#web/shared/button.tsx'
import { checkIcon, Icon, mailIcon } from '#web/shared/icon.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import styles from './welcome.module.css'

interface Props {
  email: string
  name: string | undefined
  /** Without a session the way in is the mailed link. `subscribed`: the address had its plan already. */
  entry: 'signedIn' | 'mailbox' | 'subscribed'
  /** What was bought, when that is more than the app. It comes before the app's links. */
  children?: ReactNode
  onOtherAddress(): void
}

const sparks = 12

export default function WelcomeScreen({ email, name, entry, children, onOtherAddress }: Props) {
  const t = useT()
  const { href } = usePage()
  const isSignedIn = entry === 'signedIn'
  const heading = isSignedIn ? `welcomeHeading${name ? '' : 'NoName'}` : `${entry}Heading`

  return (
    <div className={styles.welcome}>
      <div className={styles.seal} aria-hidden="true">
        {isSignedIn &&
          Array.from({ length: sparks }, (_, index) => (
            <i key={index} style={{ rotate: `${index / sparks}turn` }} />
          ))}
        <Icon path={isSignedIn ? checkIcon : mailIcon} size={88} />
      </div>
      <h1>{t(`onboarding.${heading}`, { name })}</h1>
      <p>{t(`onboarding.${isSignedIn ? 'welcome' : entry}Text`, { email })}</p>
      {children}
      <div className={styles.card}>
        {!isSignedIn && <ButtonLink href={href('/sign-in')}>{t('onboarding.signIn')}</ButtonLink>}
        <AppLinks isSignedIn={isSignedIn} />
      </div>
      {isSignedIn && (
        <ButtonLink variant="quiet" href={href('/account')}>
          {t('onboarding.account')}
        </ButtonLink>
      )}
      {entry === 'subscribed' && (
        <Button variant="quiet" onClick={onOtherAddress}>
          {t('onboarding.otherAddress')}
        </Button>
      )}
      <small>{t(isSignedIn ? 'onboarding.help' : 'onboarding.mailboxHint')}</small>
    </div>
  )
}
