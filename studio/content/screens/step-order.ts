import { objectsIn, type Fields } from '#core/content/raw.ts'
import { idIn, applyStep } from '#core/patches/apply-step.ts'
import type { Place, StepChange } from '#core/patches/patch.ts'
import type { ScreenBlock } from './screens.ts'

/** The list as dragging sees it: one column in which a block's heading is a row too. */
export type OrderRow = { blockKey: string; stepId?: string }

export const rowIdOf = ({ blockKey, stepId }: OrderRow): string => stepId ?? `block:${blockKey}`

export const orderRowsOf = (blocks: ScreenBlock[]): OrderRow[] =>
  blocks.flatMap(({ key, steps }) => [
    { blockKey: key },
    ...steps.map(({ documentId }) => ({ blockKey: key, stepId: documentId })),
  ])

/** Where a step lands when it becomes the row at this index. Undefined when that is no move. */
export function placeAt(rows: OrderRow[], stepId: string, index: number): Place | undefined {
  const from = rows.findIndex((row) => row.stepId === stepId)
  const above = rows.toSpliced(from, 1)[index - 1]
  if (from < 0 || from === index || !above) return undefined
  return { blockKey: above.blockKey, afterId: above.stepId }
}

/** Shows a move before the store has confirmed it. */
export function withMove(
  blocks: ScreenBlock[],
  { stepId, blockKey, afterId }: Place & { stepId: string },
): ScreenBlock[] {
  const moved = blocks.flatMap(({ steps }) => steps).find(({ documentId }) => documentId === stepId)
  if (!moved) return blocks
  return blocks.map((block) => {
    const steps = block.steps.filter((step) => step !== moved)
    const index = steps.findIndex(({ documentId }) => documentId === afterId) + 1
    return { ...block, steps: block.key === blockKey ? steps.toSpliced(index, 0, moved) : steps }
  })
}

/** The blocks of a funnel that holds its own. A moved step keeps its reference, and an added one gets `added`. */
export function blocksAfter(funnel: Fields, change: StepChange, added?: Fields): Fields[] {
  const before = objectsIn(funnel.blocks)
  const { blocks, missing } = applyStep(before, change)
  if (missing === 'block') throw new Error('That block has just been removed by someone else.')
  const isChanged = (reference: Fields) => idIn(reference) === change.stepId
  const reference = before.flatMap((block) => objectsIn(block.steps)).find(isChanged) ?? added
  return blocks.map((block) =>
    objectsIn(block.steps).some(isChanged)
      ? {
          ...block,
          steps: objectsIn(block.steps).map((each) => (isChanged(each) ? { ...each, ...reference } : each)),
        }
      : block,
  )
}
