import type { StepResults } from '#core/api/results-figures.ts'
import { joint, startOf, type Block } from '../blocks/block.ts'
import { longestStepTenths, stages } from '../blocks/journey.ts'
import type { FunnelShape } from './funnel-shape.ts'
import { byWord, entryOf, shareOf, stageAt, type Selection } from './selection.ts'

class StepTally {
  views = 0
  left = 0
  buyers = 0
  /** How many took each number of tenths of a second. */
  readonly times = new Uint32Array(longestStepTenths + 1)
  /** By the place of the step before, plus one. The first is the start. */
  readonly entries: Uint32Array
  toPaywall = 0

  constructor(steps: number) {
    this.entries = new Uint32Array(steps + 1)
  }

  get medianSeconds(): number | null {
    const timed = this.times.subarray(1)
    const count = timed.reduce((sum, each) => sum + each, 0)
    function tenthsAt(rank: number) {
      let passed = 0
      return timed.findIndex((each) => (passed += each) > rank) + 1
    }
    return count > 0 ? (tenthsAt((count - 1) >> 1) + tenthsAt(count >> 1)) / 20 : null
  }
}

const none = -1

/** For each version, the place among all `steps` of each of its steps, in its own order. */
function ordersOf({ steps, outlines }: FunnelShape) {
  const places = new Map(steps.map(({ id }, place) => [id, place]))
  const orderOf = (own: { id: string }[]) => ({
    places: own.map(({ id }) => places.get(id) ?? none),
    ranks: new Map(own.map(({ id }, rank) => [id, rank])),
  })
  const orders = new Map(outlines.map((outline) => [outline.version, orderOf(outline.steps)]))
  return (version: string) => entryOf(orders, version, () => orderOf(steps))
}

/** What each word of a block means in one version: the rank of a step, or those of a move's two ends. */
function ranksIn({ words }: Block, ranks: Map<string, number>) {
  const from = new Int32Array(words.length).fill(none)
  const to = new Int32Array(words.length).fill(none)
  words.forEach((word, place) => {
    const at = word.indexOf(joint)
    const rank = ranks.get(at < 0 ? word : word.slice(0, at))
    if (rank === undefined) return
    from[place] = rank
    if (at >= 0) to[place] = ranks.get(word.slice(at + 1)) ?? none
  })
  return { from, to }
}

export async function stepsOf(selection: Selection, shape: FunnelShape): Promise<StepResults> {
  const { steps } = shape
  const tallies = steps.map(() => new StepTally(steps.length))
  const orderOf = ordersOf(shape)
  // By rank, for the visit in hand: whether the step was seen, and the step that it was entered from.
  const seen = new Uint8Array(steps.length)
  const enteredFrom = new Int32Array(steps.length)
  let visitors = 0

  function count(block: Block) {
    const { columns } = block
    const versionAt = byWord(block, (version) => {
      const { places, ranks } = orderOf(version)
      return { places, ...ranksIn(block, ranks) }
    })
    for (const row of selection.rowsIn(block)) {
      visitors++
      const { places, from, to } = versionAt(columns.armVersion[row])
      const stage = stageAt(block, row)
      let furthest = none
      for (let item = startOf(columns.stepsEnd, row); item < (columns.stepsEnd[row] ?? 0); item++) {
        const rank = from[columns.steps[item] ?? 0] ?? none
        const tally = rank === none ? undefined : tallies[places[rank] ?? 0]
        if (!tally) continue
        const tenths = columns.tenths[item] ?? 0
        tally.views++
        tally.times[tenths] = (tally.times[tenths] ?? 0) + 1
        if (stage === stages.bought) tally.buyers++
        seen[rank] = 1
        enteredFrom[rank] = none
        if (rank > furthest) furthest = rank
      }
      // Back is no edge. Of several ways in, the nearest counts, so that the edges add up to the views.
      for (let item = startOf(columns.movesEnd, row); item < (columns.movesEnd[row] ?? 0); item++) {
        const move = columns.moves[item] ?? 0
        const start = from[move] ?? none
        const end = to[move] ?? none
        if (start < end && start > (enteredFrom[end] ?? none)) enteredFrom[end] = start
      }
      const last = from[columns.lastStep[row] ?? 0] ?? none
      const leftAt = last !== none && seen[last] ? last : furthest
      let seenBefore = none
      for (let rank = 0; rank <= furthest; rank++) {
        const tally = seen[rank] ? tallies[places[rank] ?? 0] : undefined
        if (!tally) continue
        const before = enteredFrom[rank] === none ? seenBefore : (enteredFrom[rank] ?? none)
        const entry = before === none ? 0 : (places[before] ?? 0) + 1
        tally.entries[entry] = (tally.entries[entry] ?? 0) + 1
        if (stage < stages.paywall && rank === leftAt) tally.left++
        if (stage >= stages.paywall && rank === furthest) tally.toPaywall++
        seen[rank] = 0
        seenBefore = rank
      }
    }
  }
  for await (const block of selection.blocks()) count(block)

  const counted = steps.map((step, place) => ({ step, tally: tallies[place] ?? new StepTally(0) }))
  return {
    visitors,
    is_health_related: shape.isHealthRelated,
    steps: counted.map(({ step, tally }) => ({
      id: step.id,
      title: step.title,
      type: step.type,
      is_conditional: step.isConditional,
      views: tally.views,
      left: tally.left,
      drop_off: shareOf(tally.left, tally.views),
      median_seconds: tally.medianSeconds,
      buyers: tally.buyers,
    })),
    edges: counted
      .flatMap(({ step, tally }) => [
        ...Array.from(tally.entries, (count, entry) => ({
          from: steps[entry - 1]?.id ?? null,
          to: step.id,
          visitors: count,
        })),
        { from: step.id, to: null, visitors: tally.toPaywall },
      ])
      .filter((edge) => edge.visitors > 0),
    basis: selection.basis(),
  }
}
