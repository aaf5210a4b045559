import { useRef } from 'react'
import { cardErrorFor } from '#core/billing/card-errors.ts'
import { testCards } from '#core/billing/test-cards.ts'
import { useT } from '../page-context.tsx'
import { formatCardNumber } from './card-input.ts'
import styles from './payment.module.css'

export function TestCardList({ onPick }: { onPick(number: string): void }) {
  const t = useT()
  const list = useRef<HTMLDetailsElement>(null)

  function pick(number: string) {
    list.current?.removeAttribute('open')
    onPick(number)
  }

  return (
    <details ref={list} className={styles.testCards}>
      <summary>{t('checkout.testCards')}</summary>
      <p>{t('checkout.testCardsHelp')}</p>
      <ul>
        {testCards.map(({ number, behaviour, code }) => (
          <li key={number}>
            <button type="button" onClick={() => pick(number)}>
              <strong translate="no">{formatCardNumber(number)}</strong>
              <span>
                {t(`checkout.${behaviour}Card`, {
                  code,
                  reason: code && t(`checkout.${cardErrorFor(code).family}Title`),
                })}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </details>
  )
}
