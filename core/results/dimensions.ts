export const adDimensions = ['source', 'campaign', 'adset', 'ad'] as const

/** What a visit is labelled with. Each can filter a result or break it down. */
export const dimensions = [
  'funnel',
  'version',
  'landing',
  'region',
  'language',
  'device',
  ...adDimensions,
] as const

export const periods = ['day', 'week', 'month'] as const

export type AdDimension = (typeof adDimensions)[number]
export type Dimension = (typeof dimensions)[number]
export type ReportPeriod = (typeof periods)[number]

/** The `source` that each ad network's visitors carry. */
export const adNetworks = ['facebook', 'tiktok', 'google'] as const
export type AdNetwork = (typeof adNetworks)[number]
