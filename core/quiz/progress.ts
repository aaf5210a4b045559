import type { Block, Step } from '../model/quiz.ts'
import type { PassedStep } from '../steps/step-definition.ts'
import { definitionOf } from '../steps/step-definitions.ts'
import type { Slot } from './conditions.ts'

export interface BlockProgress {
  blockId: string
  answered: number
  total: number
  percent: number
}

function counts(step: Step, block: Block): boolean {
  if (step.isExcludeFromProgress) return false
  const { role } = definitionOf(step)
  return !(block.isTest && (role === 'break' || role === 'loader'))
}

/**
 * `ahead` holds every step that may still come. Going forward can only rule steps out, so a total never
 * grows and a block's progress never goes down.
 */
export function progressOf(blocks: Block[], visited: PassedStep[], ahead: Slot[]): BlockProgress[] {
  return blocks
    .filter((block) => !block.isExcludeFromProgress && block.steps.some((step) => counts(step, block)))
    .map((block) => {
      const answered = visited.filter((each) => each.blockId === block.id && counts(each.step, block)).length
      const total = answered + ahead.filter((slot) => slot.block === block && counts(slot.step, block)).length
      return { blockId: block.id, answered, total, percent: total === 0 ? 100 : (answered / total) * 100 }
    })
}
