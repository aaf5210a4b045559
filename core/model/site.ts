import type { SellingRule } from '../selling-rules/rules.ts'
import type { Copy, Image, LongText } from './copy.ts'

export type VariantName = 'adhd' | 'iq'

export interface Brand {
  name: string
  logo: Image
  icon: Image
  /** `#rrggbb`. */
  colors: { primary: string; background: string; text: string }
  font: 'jakarta' | 'system' | 'serif'
  supportEmail: string
  app: { name: string; iosUrl?: string; androidUrl?: string; deepLinkBase?: string }
}

export interface Variant {
  title: string
  description: string
  shareImage?: Image
  defaultFunnelId: string
  /** Overrides the brand's primary colour on this variant's hosts. */
  primaryColor?: string
}

export interface Region {
  /** Lower case. `default` serves every country that no other region lists. */
  code: string
  name: string
  /** Upper-case ISO 3166 codes. */
  countries: string[]
  currencyCode: string
  /** Percent, included in prices. */
  taxRate: number
  /** With less notice than this, the coming renewal still happens and is the last. */
  cancellationNoticeHours: number
  seller: { name: string; address: string }
  addressDisplay: 'text' | 'image'
  /** Those that it has opted into. */
  rules?: SellingRule[]
  sellerDetails?: SellerDetails
}

export interface SellerDetails {
  phone?: string
  email?: string
  manager?: string
  taxNumber?: string
  fees?: string
  refunds?: string
}

/** Shown once while cancelling: free days in exchange for staying. */
export interface SaveOffer {
  heading: Copy
  text: Copy
  buttonText: string
  freeDays: number
}

/** `iq` serves the funnels whose id contains `iq`. */
interface Pixels {
  default?: string
  iq?: string
}

/** What every page needs, in one language. Funnel versions do not hold it, so a fix reaches everyone. */
export interface SitePart {
  brand: Brand
  /** `adhd` is always there, and stands in for a variant that has no entry. */
  variants: { adhd: Variant } & Partial<Record<VariantName, Variant>>
  /** Host names whose variant is set by hand. */
  pinnedHosts: Record<string, VariantName>
  /** Meta's. */
  pixels?: Pixels | undefined
  trackers?: {
    /** Further Meta pixels, which a link's `pixel_id` may choose. */
    otherPixelIds?: string[]
    tiktokPixels?: Pixels
    tagManagerId?: string
    amplitude?: { apiKey: string; zone: 'US' | 'EU' }
  }
  /** The `default` region is always among them. */
  regions: Region[]
  cancellation: { reasons: { value: string; text: string }[]; saveOffer?: SaveOffer }
  /** i18next resources: flat `group.key` names, with plural suffixes, and language fallbacks applied. */
  strings: Record<string, string>
}

/** Every region has these. The others are shown where a selling rule asks for them. */
export const legalKinds = ['tos', 'privacy', 'subscription'] as const
export const allLegalKinds = [...legalKinds, 'withdrawal', 'health'] as const
export type LegalKind = (typeof allLegalKinds)[number]

export interface LegalText {
  title: string
  /** May hold `{{brand}}`, `{{seller}}`, `{{address}}`, `{{supportEmail}}`, `{{noticeHours}}` and `{{withdrawalDays}}`. */
  body: LongText
  /** `/media/<sha1>.pdf`: an uploaded file, served in place of `body`. */
  file?: string
}

export interface MailTemplate {
  subject: string
  heading: string
  body: LongText
  buttonText?: string
}

/** What only the server needs of the site, in one language. */
export interface SiteServerPart {
  /** By region code, with the default region's texts filled in where a region has none. */
  legal: Record<string, Partial<Record<LegalKind, LegalText>>>
  /** By mail kind. */
  mails: Record<string, MailTemplate>
}
