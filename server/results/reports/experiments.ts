import type { ArmTally, ExperimentResults } from '#core/api/results-figures.ts'
import { sharesIn } from '#core/experiments/model.ts'
import { partsOf, startOf } from '../blocks/block.ts'
import { stages } from '../blocks/journey.ts'
import { addPurse, type Purse } from './exchange.ts'
import { byWord, entryOf, shareOf, stageAt, type Selection } from './selection.ts'
import { addRevenue } from './tally.ts'

type Reported = ExperimentResults['experiments'][number]

export interface KnownExperiment extends Pick<Reported, 'key' | 'title' | 'status' | 'document_id'> {
  arms: { key: string; title: string; share: number }[]
}

/** Those who were given one arm under one set of weights. */
interface Draw {
  arm: string
  /** By arm. Undefined when the weights are not known. */
  shares: Record<string, number> | undefined
  /** By day, how many. */
  arrivals: number[]
}

/** One experiment's visitors, each once however many visits they made. The lists share their indexes. */
class Participants {
  readonly indexes = new Map<number, number>()
  readonly drawOf: Draw[] = []
  readonly dayOf: number[] = []
  readonly stageOf: number[] = []
  readonly revenueOf = new Map<number, Purse>()
  readonly draws = new Map<string, Draw>()

  add(visitor: number, draw: Draw, day: number, stage: number): number {
    const index = this.indexes.get(visitor) ?? this.drawOf.length
    if (index === this.drawOf.length) {
      this.indexes.set(visitor, index)
      this.drawOf.push(draw)
    }
    this.dayOf[index] = Math.min(this.dayOf[index] ?? day, day)
    this.stageOf[index] = Math.max(this.stageOf[index] ?? stage, stage)
    return index
  }
}

const noTally = (): ArmTally => ({ visitors: 0, buyers: 0, revenue_sum: 0, revenue_sum_of_squares: 0 })

function report({ exchange, calendar }: Selection, known: KnownExperiment, people: Participants): Reported {
  const keys = new Set([
    ...known.arms.map(({ key }) => key),
    ...[...people.draws.values()].map(({ arm }) => arm).toSorted(),
  ])
  const arms = new Map(
    [...keys].map((key) => [
      key,
      { key, emails: 0, paywalls: 0, revenue: new Map() as Purse, days: [] as ArmTally[] },
    ]),
  )
  const ground = exchange.commonGround([...people.revenueOf.values()].flatMap((purse) => [...purse.keys()]))
  let firstDay = Infinity
  let lastDay = -1
  people.drawOf.forEach((draw, index) => {
    const arm = arms.get(draw.arm)
    if (!arm) return
    const day = people.dayOf[index] ?? 0
    const stage = people.stageOf[index] ?? 0
    const tally = (arm.days[day] ??= noTally())
    firstDay = Math.min(firstDay, day)
    lastDay = Math.max(lastDay, day)
    tally.visitors++
    draw.arrivals[day] = (draw.arrivals[day] ?? 0) + 1
    if (stage >= stages.email) arm.emails++
    if (stage >= stages.paywall) arm.paywalls++
    const purse = stage === stages.bought && people.revenueOf.get(index)
    if (!purse) return
    const revenue = ground?.sum(purse) ?? 0
    tally.buyers++
    tally.revenue_sum += revenue
    tally.revenue_sum_of_squares += revenue ** 2
    addPurse(arm.revenue, purse)
  })

  const running = [...arms.values()].map((arm) => ({ arm, total: noTally(), expected: 0 }))
  const draws = [...people.draws.values()].filter(({ arrivals }) => arrivals.length > 0)
  const hasWeights = draws.every(({ shares }) => shares)
  const days = []
  for (let day = firstDay; day <= lastDay; day++) {
    for (const sums of running) {
      const { arm, total } = sums
      for (const name of Object.keys(total) as (keyof ArmTally)[]) total[name] += arm.days[day]?.[name] ?? 0
      // Weights can change on the way, so each visitor is expected by those that they were drawn under.
      for (const { shares, arrivals } of draws)
        sums.expected += (arrivals[day] ?? 0) * (shares?.[arm.key] ?? 0)
    }
    days.push({
      date: calendar.dates[day] ?? '',
      arms: running.map(({ total, expected }) => ({
        ...total,
        expected_visitors: hasWeights ? expected : null,
      })),
    })
  }
  return {
    ...known,
    currency: ground?.currency ?? null,
    arms: running.map(({ arm: { key, emails, paywalls, revenue }, total, expected }) => {
      const listed = known.arms.find((each) => each.key === key)
      return {
        key,
        title: listed?.title ?? key,
        expected_share: hasWeights
          ? (shareOf(expected, people.drawOf.length) ?? listed?.share ?? null)
          : null,
        ...total,
        emails,
        paywalls,
        revenue: exchange.money(revenue),
      }
    }),
    days,
  }
}

export async function experimentsOf(
  selection: Selection,
  known: KnownExperiment[],
): Promise<ExperimentResults> {
  const experiments = new Map(known.map(({ key }) => [key, new Participants()]))
  for await (const block of selection.blocks()) {
    const { arms, armsEnd, visitor, startedAt } = block.columns
    if (arms.length === 0) continue
    const armAt = byWord(block, (word) => {
      const [key = '', arm = '', split = ''] = partsOf(word)
      const people = entryOf(experiments, key, () => new Participants())
      return {
        people,
        draw: entryOf(people.draws, word, () => ({
          arm,
          shares: split ? sharesIn(split) : undefined,
          arrivals: [],
        })),
      }
    })
    for (const row of selection.rowsIn(block)) {
      const purchases = block.purchases[row]
      for (let item = startOf(armsEnd, row); item < (armsEnd[row] ?? 0); item++) {
        const { people, draw } = armAt(arms[item])
        const day = selection.calendar.dayOf(startedAt[row] ?? 0)
        const index = people.add(visitor[row] ?? 0, draw, day, stageAt(block, row))
        if (purchases)
          addRevenue(
            entryOf(people.revenueOf, index, () => new Map()),
            purchases,
          )
      }
    }
  }
  const unlisted = (key: string) => ({ key, title: key, status: 'deleted', document_id: null, arms: [] })
  return {
    experiments: [...experiments].map(([key, people]) =>
      report(selection, known.find((each) => each.key === key) ?? unlisted(key), people),
    ),
    basis: selection.basis(),
  }
}
