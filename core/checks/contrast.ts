import type { Entry } from '../content/entry.ts'
import { isHexColor } from '../content/ids.ts'
import { error, type Check, type Finding, type FunnelSubject, type SiteSubject } from './check.ts'

const white = '#ffffff'
const leastContrast = 4.5

/** WCAG 2's relative luminance. */
function luminance(color: string): number {
  const channel = (start: number) => {
    const value = Number.parseInt(color.slice(start, start + 2), 16) / 255
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
  }
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5)
}

function contrastOf(a: string, b: string): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05]
  return Math.max(first, second) / Math.min(first, second)
}

/** Each colour meets white, on buttons and cards, and the page's background. */
function findingsOf(entry: Entry, field: string, brand: Entry): Finding[] {
  const color = entry.string(field) ?? ''
  const grounds = { white, 'the background': brand.object('colors').string('background') ?? '' }
  for (const [name, ground] of Object.entries(grounds)) {
    const contrast = isHexColor(color) && isHexColor(ground) ? contrastOf(color, ground) : Infinity
    if (contrast >= leastContrast) continue
    const ratio = (Math.floor(contrast * 10) / 10).toFixed(1)
    return [
      error(
        entry,
        field,
        `${entry.nameOf(field)} has a contrast of ${ratio} to 1 with ${name}, and text needs 4.5 to 1.`,
      ),
    ]
  }
  return []
}

export const funnelContrast: Check<FunnelSubject> = ({ funnel, library }) =>
  findingsOf(funnel, 'mainButtonColor', library.singleton('brand'))

export const siteContrast: Check<SiteSubject> = function* ({ library }) {
  const brand = library.singleton('brand')
  for (const field of ['primary', 'text']) yield* findingsOf(brand.object('colors'), field, brand)
  for (const variant of library.singleton('siteSettings').list('variants'))
    yield* findingsOf(variant, 'primaryColor', brand)
}
