import { cleanString, isFields, objectsIn, type Fields } from '../content/raw.ts'
import { keyOf } from './field-path.ts'
import type { StepChange } from './patch.ts'

export const idIn = (reference: unknown): string | undefined =>
  isFields(reference) ? cleanString(reference._ref) : undefined

export const stepIdsIn = (block: Fields): string[] =>
  objectsIn(block.steps).flatMap((each) => idIn(each) ?? [])

/** Also takes the follow-ups that come after it. */
function without(block: Fields, stepId: string): Fields {
  const keep = (list: string, isOther: (item: Fields) => boolean) =>
    Array.isArray(block[list]) && { [list]: objectsIn(block[list]).filter(isOther) }
  return {
    ...block,
    ...keep('steps', (reference) => idIn(reference) !== stepId),
    ...keep('additionalSteps', ({ step, after }) => idIn(step) !== stepId && idIn(after) !== stepId),
    ...keep('testBreaks', ({ step }) => idIn(step) !== stepId),
  }
}

export interface StepOutcome {
  blocks: Fields[]
  /** The key of the block that the step is now in. */
  placedIn?: string
  /** `after`: that step has gone, so this one ends its block. `block`: both have gone. */
  missing?: 'after' | 'block'
}

/** A step that is moved or removed but no longer inherited changes nothing. One that is added twice is moved. */
export function applyStep(blocks: Fields[], { action, stepId, blockKey, afterId }: StepChange): StepOutcome {
  const isThere = blocks.some((block) => stepIdsIn(block).includes(stepId))
  if (action === 'move' && !isThere) return { blocks }
  const others = blocks.map((block) => without(block, stepId))
  if (action === 'remove') return { blocks: others }

  const anchored = others.find((block) => afterId && stepIdsIn(block).includes(afterId))
  const home = anchored ?? others.find((block) => blockKey && keyOf(block) === blockKey)
  if (!home) return { blocks, missing: 'block' }
  const steps = objectsIn(home.steps)
  const isAdrift = afterId !== undefined && !anchored
  const index = isAdrift ? steps.length : steps.findIndex((each) => afterId && idIn(each) === afterId) + 1
  const followUps = blocks
    .flatMap((block) => objectsIn(block.additionalSteps))
    .filter(({ after }) => idIn(after) === stepId)
  const filled = {
    ...home,
    steps: steps.toSpliced(index, 0, { _key: stepId, _type: 'reference', _ref: stepId }),
    ...(followUps.length > 0 && { additionalSteps: [...objectsIn(home.additionalSteps), ...followUps] }),
  }
  return {
    blocks: others.map((block) => (block === home ? filled : block)),
    placedIn: keyOf(home),
    missing: isAdrift ? 'after' : undefined,
  }
}
