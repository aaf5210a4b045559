/** The outside services that the server reports to. */
export const trackers = ['meta', 'tiktok', 'amplitude'] as const
export type Tracker = (typeof trackers)[number]

export const trackerTitles: Record<Tracker, string> = {
  meta: 'Meta',
  tiktok: 'TikTok',
  amplitude: 'Amplitude',
}
