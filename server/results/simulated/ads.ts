import type { AdDimension } from '#core/results/dimensions.ts'
import { traitOf } from './chance.ts'

export interface Ad extends Record<AdDimension, string> {
  weight: number
  /** How readily its visitors stay and buy. About 1. */
  quality: number
  /** What a visitor costs, in dollars. 0 for traffic that is not paid for. */
  cost: number
}

const campaigns = [
  {
    source: 'facebook',
    campaign: 'Broad prospecting',
    weight: 27,
    quality: 0.95,
    cost: 0.95,
    adsets: ['Women 25-44', 'Men 25-44'],
  },
  {
    source: 'facebook',
    campaign: 'Lookalike of buyers',
    weight: 16,
    quality: 1.25,
    cost: 1.1,
    adsets: ['Lookalike 1%', 'Lookalike 5%'],
  },
  {
    source: 'facebook',
    campaign: 'Retargeting',
    weight: 5,
    quality: 1.5,
    cost: 1.3,
    adsets: ['Left at the paywall'],
  },
  {
    source: 'tiktok',
    campaign: 'Creator videos',
    weight: 17,
    quality: 0.75,
    cost: 0.7,
    adsets: ['Productivity', 'Study tips'],
  },
  { source: 'tiktok', campaign: 'Puzzle hooks', weight: 7, quality: 0.65, cost: 0.85, adsets: ['Broad'] },
  {
    source: 'google',
    campaign: 'Search',
    weight: 11,
    quality: 1.35,
    cost: 1.4,
    adsets: ['Brand terms', 'Generic terms'],
  },
]

const unpaid = { adset: '', ad: '', cost: 0 }

export const ads: Ad[] = [
  ...campaigns.flatMap(({ adsets, weight, quality, ...campaign }) =>
    adsets.flatMap((adset) =>
      ['Story', 'Demo', 'Question'].map((creative) => {
        const trait = traitOf(`${adset} ${creative}`)
        return {
          ...campaign,
          adset,
          ad: `${creative} (${adset})`,
          weight: (weight * (0.5 + trait)) / adsets.length / 3,
          quality: quality * (0.85 + 0.3 * trait),
        }
      }),
    ),
  ),
  { source: 'newsletter', campaign: 'Weekly digest', weight: 3, quality: 1.3, ...unpaid },
  { source: '', campaign: '', weight: 14, quality: 1, ...unpaid },
]
