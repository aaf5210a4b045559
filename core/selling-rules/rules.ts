import type { LegalKind } from '../model/site.ts'

/** The rules that a region can opt into. docs/regions.md says what each does, and which hold everywhere. */
export const sellingRules = [
  'testimonials',
  'cookie-consent',
  'pay-button',
  'eu-withdrawal',
  'de-cancel',
  'de-renewal',
  'us-notices',
  'health-policy',
  'kr-consent',
  'kr-display',
  'jp-seller',
  'jp-confirm',
  'br-withdrawal',
] as const
export type SellingRule = (typeof sellingRules)[number]

/** A region, or the terms that an order froze. */
export interface Ruled {
  rules?: readonly SellingRule[] | undefined
}

export const follows = ({ rules }: Ruled, rule: SellingRule): boolean => rules?.includes(rule) ?? false

/** 0 where there is no right of withdrawal. */
export function withdrawalDays(ruled: Ruled): number {
  if (follows(ruled, 'eu-withdrawal')) return 14
  return follows(ruled, 'br-withdrawal') ? 7 : 0
}

export const linkedLegalKinds = (ruled: Ruled): LegalKind[] => [
  'tos',
  'privacy',
  'subscription',
  ...(withdrawalDays(ruled) > 0 ? (['withdrawal'] as const) : []),
  ...(follows(ruled, 'health-policy') ? (['health'] as const) : []),
]

/** The key of the interface string on a button that places an order. */
export const orderButtonKey = (ruled: Ruled, usualKey: string): string =>
  follows(ruled, 'pay-button') ? 'rules.payButton' : usualKey

/** The server picks the region's text. The address has no language prefix, so the language is in the query. */
export const legalPath = (kind: LegalKind, language: string): string =>
  `/legal/${kind}.pdf${language === 'en' ? '' : `?language=${language}`}`
