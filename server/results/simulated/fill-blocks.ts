import { packedBlockOf, type Packed } from '../blocks/block.ts'
import { journeysInABlock, type Journey } from '../blocks/journey.ts'
import type { BlockKind } from '../blocks/repository.ts'
import type { Host } from '../host.ts'
import { packSpend, spendBlockNumberOf } from '../spend/spend-block.ts'
import type { Plan } from './plan.ts'
import { createTraffic } from './traffic.ts'

/** Simulated traffic exists in its own blocks and nowhere else, so nothing can bill it, mail it or report it. */
export async function fillBlocks(host: Host, plan: Plan, revision: number): Promise<void> {
  const write = (kind: BlockKind, number: number, packed: Packed) =>
    host.writeBlock({ dataset: 'simulated', kind, number }, { ...packed, revision })
  const traffic = createTraffic(plan)
  let held: Journey[] = []
  let number = 0
  for (const journey of traffic.journeys()) {
    if (held.push(journey) < journeysInABlock && journey.id < plan.visitors) continue
    await write('visits', number++, packedBlockOf(held))
    held = []
  }
  for (const [month, lines] of Map.groupBy(traffic.spend(), ({ date }) => spendBlockNumberOf(date)))
    await write('spend', month, packSpend(month, lines))
}
