import type { Entry } from '../content/entry.ts'
import { idAdvice, isAddressId, isSafeId } from '../content/ids.ts'
import { quoted } from '../content/names.ts'
import { error, repeats, type Check, type FunnelSubject } from './check.ts'

const idFieldOf = (entry: Entry) => (entry === entry.document ? 'stepId' : 'id')

export const stepIds: Check<FunnelSubject> = function* ({ funnel, steps, outline }) {
  for (const { entry, id, type } of steps) {
    if (!isAddressId(id)) yield error(entry, idFieldOf(entry), `${entry.name} needs a valid id. ${idAdvice}`)
    else if (id === 'level' || (['name', 'email'].includes(id) && id !== type)) {
      yield error(
        entry,
        idFieldOf(entry),
        `${entry.name} needs another id, since {{${id}}} already means something in copy.`,
      )
    }
  }
  for (const [{ entry, id, reference }, earlier] of repeats(steps, (step) => step.id)) {
    yield entry === earlier.entry
      ? error(reference, '', `${entry.name} is in ${funnel.name} twice.`)
      : error(entry, idFieldOf(entry), `Two steps of ${funnel.name} have the id ${quoted(id)}.`)
  }
  const blocks = outline.blocks.map(({ entry }) => entry)
  for (const block of blocks) {
    if (!isSafeId(block.string('blockId') ?? ''))
      yield error(block, 'blockId', `${block.name} needs a valid id. ${idAdvice}`)
  }
  for (const [block] of repeats(blocks, (each) => each.string('blockId'))) {
    yield error(block, 'blockId', `${block.name} has the same id as an earlier block.`)
  }
}
