import type { AdNetwork } from '#core/results/dimensions.ts'

const titles: Record<AdNetwork, string> = { facebook: 'Meta', tiktok: 'TikTok', google: 'Google Ads' }

export const networkTitle = (network: string): string => titles[network as AdNetwork] ?? network
