import type { Period } from '../model/sale.ts'
import { formatMoney } from '../money.ts'
import type { Translate } from '../translate.ts'
import { hasIntro, type Length, type Plan, type Stretch } from './plan.ts'

/** The interface strings that a compile reads, each with the placeholders that it has to keep. */
export const compiledStrings: Record<string, string[]> = {
  'answers.yes': [],
  'answers.no': [],
  'tariff.day_other': ['count'],
  'tariff.week_other': ['count'],
  'tariff.month_other': ['count'],
  'tariff.everyDay_other': ['count'],
  'tariff.everyWeek_other': ['count'],
  'tariff.everyMonth_other': ['count'],
  'tariff.renews': ['price', 'every'],
  'tariff.thenFull': ['price', 'every'],
  'tariff.thenIntro': ['introPrice', 'length', 'price', 'every'],
  'tariff.termsFreeTrial': ['length'],
  'tariff.termsTrial': ['price', 'length'],
  'tariff.termsToday': ['price', 'length'],
  'tariff.termsAfterTrial': ['price', 'length'],
  'tariff.termsRenewal': ['price', 'every'],
  'tariff.termsCancel': [],
  'tariff.termsOnce': ['price'],
}

export interface Voice {
  language: string
  t: Translate
}

const everyKeys: Record<Period, string> = { day: 'everyDay', week: 'everyWeek', month: 'everyMonth' }

export const lengthText = (t: Translate, { interval, period }: Length): string =>
  t(`tariff.${period}`, { count: interval })

/** The short renewal line, and the full terms. */
export function termsOf(
  plan: Plan,
  { language, t }: Voice,
  asksConsent = false,
): { renewal: string; disclosure: string } {
  const { trial, first, renewal, currencyCode } = plan
  const once = (stretch: Stretch) => ({
    price: formatMoney(stretch.amount, currencyCode, language),
    length: lengthText(t, stretch),
  })
  const opening = once(first)
  const repeating = {
    price: formatMoney(renewal.amount, currencyCode, language),
    every: t(`tariff.${everyKeys[renewal.period]}`, { count: renewal.interval }),
  }
  const sentences = [
    trial
      ? t(trial.amount === 0 ? 'tariff.termsFreeTrial' : 'tariff.termsTrial', once(trial))
      : t('tariff.termsToday', opening),
    trial && hasIntro(plan) && t('tariff.termsAfterTrial', opening),
    t('tariff.termsRenewal', repeating),
    asksConsent && t('tariff.termsConsent'),
    t('tariff.termsCancel'),
  ]
  return {
    renewal:
      trial && hasIntro(plan)
        ? t('tariff.thenIntro', { introPrice: opening.price, length: opening.length, ...repeating })
        : t(trial || hasIntro(plan) ? 'tariff.thenFull' : 'tariff.renews', repeating),
    disclosure: sentences.filter(Boolean).join(' '),
  }
}
