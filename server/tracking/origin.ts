export type Device = 'phone' | 'tablet' | 'desktop'

/** Where an order came from, as it stood when it was placed. Renewals and offers inherit it. It names nobody. */
export interface Origin {
  visitId: number
  landing: string | null
  device: Device | null
  source: string | null
  campaign: string | null
  adset: string | null
  ad: string | null
  /** By experiment. */
  arms: Record<string, string>
}
