import type { LegalKind } from '#core/model/site.ts'
import { references, type StarterDocument } from '../build/parts.ts'
import { line, longText } from '../build/text.ts'
import { healthPolicy } from './health-policy.ts'
import { privacy, unitedStatesPrivacy } from './privacy.ts'
import { subscriptionPolicy } from './subscription-policy.ts'
import { terms, unitedStatesTerms } from './terms.ts'
import { withdrawalNotice } from './withdrawal.ts'

const legalText = (kind: LegalKind, title: string, body: string, region?: string): StarterDocument => ({
  _id: `legal-${kind}-${region ?? 'default'}`,
  _type: 'legalText',
  kind,
  regions: region && references([`region-${region}`]),
  title: line(title),
  body: longText(body),
})

export const legalTexts = [
  legalText('tos', 'Terms and Conditions', terms),
  legalText('tos', 'Terms and Conditions (United States)', unitedStatesTerms, 'us'),
  legalText('privacy', 'Privacy Policy', privacy),
  legalText('privacy', 'Privacy Policy (United States)', unitedStatesPrivacy, 'us'),
  legalText('subscription', 'Subscription Policy', subscriptionPolicy),
  legalText('withdrawal', 'Right of Withdrawal', withdrawalNotice),
  legalText('health', 'Consumer Health Data Privacy Policy', healthPolicy),
]
