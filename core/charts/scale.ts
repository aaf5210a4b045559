import { clamp } from './geometry.ts'

/** For a test on a scale of its own: its ends, and how far along it a score lies, in percent. */
export function scaleOf(bands: { min: number; max: number }[], score: number) {
  const min = Math.min(...bands.map((band) => band.min))
  const max = Math.max(...bands.map((band) => band.max))
  return { min, max, percent: max > min ? clamp((100 * (score - min)) / (max - min), 0, 100) : 100 }
}
