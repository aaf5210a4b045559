import { planClone } from '#core/clones/plan-clone.ts'
import { Library } from '#core/content/library.ts'
import type { StarterDocument } from '../build/parts.ts'

/** Linked clones of the ADHD funnel, made as `funnelwright clone` makes them. */
export function adhdClones(documents: StarterDocument[]): StarterDocument[] {
  const library = new Library(documents)
  return ['de', 'br'].map((region) => {
    const { funnel } = planClone({ funnel: 'adhd', id: `adhd-${region}`, region }, { library, salt: '' })
    return { ...funnel, _id: String(funnel._id), _type: 'funnel' }
  })
}
