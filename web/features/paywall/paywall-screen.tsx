import type { ReactNode } from 'react'
import type { Paywall } from '#core/model/sale.ts'
import { Button } from '#web/shared/button.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { useGenuine } from '#web/shared/use-genuine.ts'
import { Countdown } from './countdown.tsx'
import { Section } from './sections.tsx'
import type { TariffChoiceProps } from './tariff-chooser.tsx'
import styles from './paywall.module.css'

interface Props extends TariffChoiceProps {
  paywall: Paywall
  /** Undefined for an unlimited timer. */
  secondsLeft: number | undefined
  notice: ReactNode
  onContinue(): void
  onBack(): void
}

/** The paywall and the discount page alike. */
export function PaywallScreen({ paywall, secondsLeft, notice, onContinue, onBack, ...choice }: Props) {
  const t = useT()
  const isGenuine = useGenuine()
  const sections = paywall.sections.filter((section) => {
    if (section.type === 'feedback') return section.reviews.some(isGenuine)
    return section.type !== 'claims' || section.claims.some(isGenuine)
  })
  const { chosen } = choice
  const firstChooser = sections.find(({ type }) => type === 'tariffs')
  return (
    <>
      {secondsLeft !== undefined && (
        <Countdown secondsLeft={secondsLeft} percent={chosen.introductoryDiscount?.percents} />
      )}
      <div className={styles.sections}>
        {!sections[0]?.heading && <h1 className="visually-hidden">{t('paywall.heading')}</h1>}
        {notice}
        {sections.map((section, index) => (
          <Section
            key={section.key}
            section={section}
            isFirst={index === 0}
            isFirstChooser={section === firstChooser}
            choice={choice}
          />
        ))}
        <Button className={styles.back} variant="quiet" compact data-action="back" onClick={onBack}>
          {t('paywall.back')}
        </Button>
      </div>
      <div className={styles.bar}>
        <p>
          <strong>{t('paywall.selection', { plan: chosen.name, price: chosen.price.dueNow })}</strong>
          <span>{chosen.renewal}</span>
        </p>
        <Button data-action="next" onClick={onContinue}>
          {paywall.buttonText}
        </Button>
      </div>
    </>
  )
}
