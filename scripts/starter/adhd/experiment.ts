import { weakReference } from '#core/patches/new-patch.ts'
import type { StarterDocument } from '../build/parts.ts'

const withoutStep = (id: string) => ({
  _type: 'stepPatch',
  _key: id,
  action: 'remove',
  step: weakReference(id),
})

/** An example that waits for someone to press Start. */
export const shorterQuizExperiment: StarterDocument = {
  _id: 'experiment-shorter-quiz',
  _type: 'experiment',
  title: 'A shorter quiz',
  experimentId: 'shorter_quiz',
  hypothesis:
    'Without the two breaks that ask nothing, more visitors reach the paywall, and as many of those buy.',
  funnel: weakReference('funnel-adhd'),
  kind: 'steps',
  status: 'draft',
  coverage: 100,
  arms: [
    { _type: 'experimentArm', _key: 'a', title: 'As it is', weight: 50 },
    {
      _type: 'experimentArm',
      _key: 'b',
      title: 'Two breaks fewer',
      weight: 50,
      patches: ['step-adhd-not_alone', 'step-adhd-navigate_with_ease'].map(withoutStep),
    },
  ],
}
