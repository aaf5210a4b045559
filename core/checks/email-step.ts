import { error, type Check, type FunnelSubject } from './check.ts'

/** Nobody can buy without an address, so every path has to ask for one. */
export const emailStep: Check<FunnelSubject> = function* ({ funnel, steps }) {
  const [first, ...others] = steps.filter(({ type }) => type === 'email')
  if (!first) {
    yield error(funnel, 'blocks', `${funnel.name} needs an e-mail step.`)
    return
  }
  for (const { reference } of others)
    yield error(reference, '', `${funnel.name} has more than one e-mail step.`)
  const fault = `Every visitor has to see the e-mail step of ${funnel.name}, so it cannot`
  if (first.addition) yield error(first.reference, '', `${fault} be a follow-up step.`)
  if (first.step.conditions?.some(({ effect }) => effect !== 'override')) {
    yield error(first.entry, 'conditions', `${fault} be shown or skipped by a condition.`)
  }
  if (first.block.object('timer').string('variant') === 'limited') {
    yield error(first.block, 'timer', `${fault} be in a block with a deadline.`)
  }
}
