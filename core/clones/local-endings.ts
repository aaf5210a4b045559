import { decimalsOf, toMajorUnits } from '../money.ts'

/** From this price up, prices are a multiple of `step`, minus `less`: 100 and 20 give 1,480 and 2,980. */
type Band = [from: number, step: number, less: number]

const largeBands: Band[] = [
  [2000, 100, 10],
  [20_000, 1000, 100],
  [200_000, 10_000, 1000],
]
const nines: Band[] = [[0, 0.1, 0.01], [2, 1, 0.01], [200, 10, 1], ...largeBands]
const wholeNines: Band[] = [[0, 1, 0], [50, 10, 1], ...largeBands]
const nineties: Band[] = [
  [0, 0.1, 0],
  [2, 1, 0.1],
  [500, 10, 0.1],
]

const bandsByCurrency: Record<string, Band[] | undefined> = {
  BRL: nineties,
  CHF: nineties,
  INR: wholeNines,
  JPY: [
    [0, 10, 0],
    [200, 100, 20],
    [10_000, 1000, 200],
  ],
  KRW: [
    [0, 100, 0],
    [2000, 1000, 100],
    [200_000, 10_000, 1000],
  ],
}

/** The nearest price that ends as prices in that currency do. A higher amount never gets a lower price. */
export function withLocalEnding(amount: number, currency: string): number {
  if (amount === 0) return 0
  const inMinorUnits = (major: number) => Math.round(major * 10 ** decimalsOf(currency))
  const bands = bandsByCurrency[currency] ?? (decimalsOf(currency) === 0 ? wholeNines : nines)
  const wanted = inMinorUnits(amount)
  const candidates = bands.map((band, index) => {
    const [from = 0, step = 1, less = 0] = band.map(inMinorUnits)
    const until = inMinorUnits(bands[index + 1]?.[0] ?? Infinity)
    const [fewest, most] = [Math.floor((from + less) / step) + 1, Math.floor((until + less) / step)]
    return Math.min(Math.max(Math.round((wanted + less) / step), fewest), most) * step - less
  })
  const nearest = candidates.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a))
  return toMajorUnits(nearest, currency)
}
