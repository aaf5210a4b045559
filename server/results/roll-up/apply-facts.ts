import { journeysIn, packedBlockOf, unpackBlock } from '../blocks/block.ts'
import { blockNumberOf, type Journey } from '../blocks/journey.ts'
import type { BlockKey } from '../blocks/repository.ts'
import type { Host } from '../host.ts'
import { entryOf } from '../reports/selection.ts'
import type { OrderFacts, VisitFacts } from './read-facts.ts'
import { journeyOfOrder, journeyOfVisit, purchasesIn, withWhatWasKnown } from './to-journeys.ts'

export interface Facts {
  /** Taken before the facts were read. */
  revision: number
  visits: string[]
  orders: string[]
}

type Edit = (journeys: Map<number, Journey>) => void

const parsed = <Row>(texts: string[]) => texts.flatMap((text) => JSON.parse(text) as Row[])

function editsByBlock({ visits, orders }: Facts) {
  const blocks = new Map<string, { key: BlockKey; edits: Edit[] }>()
  function plan(key: BlockKey, edit: Edit) {
    entryOf(blocks, Object.values(key).join(), () => ({ key, edits: [] })).edits.push(edit)
  }
  for (const visit of parsed<VisitFacts>(visits)) {
    plan({ dataset: visit.mode, kind: 'visits', number: blockNumberOf(visit.id) }, (journeys) =>
      journeys.set(visit.id, withWhatWasKnown(journeyOfVisit(visit), journeys.get(visit.id))),
    )
  }
  for (const { first, purchase } of purchasesIn(parsed<OrderFacts>(orders))) {
    const standIn = journeyOfOrder(first)
    const kind = first.origin ? 'visits' : 'orders'
    plan({ dataset: first.mode, kind, number: blockNumberOf(standIn.id) }, (journeys) => {
      const journey = entryOf(journeys, standIn.id, () => standIn)
      journey.purchases = [...journey.purchases.filter(({ order }) => order !== purchase.order), purchase]
    })
  }
  return blocks.values()
}

/**
 * Facts replace what a block held of their visit or purchase, so applying them twice does no harm. False when
 * another process has written later facts meanwhile: these must then be read again.
 */
export async function applyFacts(host: Host, facts: Facts): Promise<boolean> {
  const { revision } = facts
  for (const { key, edits } of editsByBlock(facts)) {
    const [stored] = await host.readBlocks(key, [key.number])
    if (stored && stored.revision > revision) return false
    const held = stored ? journeysIn(unpackBlock(stored.bytes)) : []
    const journeys = new Map(held.map((journey) => [journey.id, journey]))
    for (const edit of edits) edit(journeys)
    const packed = packedBlockOf([...journeys.values()].toSorted((a, b) => a.id - b.id))
    if (!(await host.writeBlock(key, { ...packed, revision }, stored?.revision))) return false
  }
  return true
}
