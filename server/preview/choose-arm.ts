import { Entry } from '#core/content/entry.ts'
import { armTitle, funnelIdIn } from '#core/experiments/documents.ts'
import { checkoutTabFeature } from '#core/experiments/model.ts'
import { armAddress } from '#core/preview/address.ts'
import { reachedFrom, type DocumentsById } from '#core/publishing/references.ts'
import { StatusError } from '../http/failure.ts'

/** The funnel that an experiment's arm shows, with what its compile needs besides. */
export function chooseArm(documents: DocumentsById, address: string) {
  const [id = '', key = ''] = address.split(':')
  const stored = documents.get(id)
  const experiment = new Entry(stored?._type === 'experiment' ? stored : {})
  const arms = experiment.list('arms')
  const arm = arms.find((each) => each.string('_key') === key)
  const challenger =
    arm && arm !== arms[0] && experiment.string('kind') === 'funnel' && funnelIdIn(arm.fields)
  const funnel = documents.get(challenger || (funnelIdIn(experiment.fields) ?? ''))
  if (!arm || funnel?._type !== 'funnel')
    throw new StatusError(404, 'validationFailed', 'That arm is gone, or its experiment has no funnel yet.')
  const tab = experiment.string('kind') === 'paywall' && arm.string('checkoutOpensOn')
  return {
    funnel,
    isBorrowed: false,
    arm: { id, key },
    needs: reachedFrom(id, documents),
    /** Where its screens are edited. Another funnel's are edited as ever. */
    editedIn: challenger ? undefined : { id, type: 'experiment' },
    arms: arms.map((each, index) => ({
      value: armAddress(id, each.string('_key') ?? ''),
      title: armTitle(each, index),
    })),
    features: tab ? { [checkoutTabFeature]: tab } : {},
  }
}
