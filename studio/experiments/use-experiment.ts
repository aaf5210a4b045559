import { useFormValue } from 'sanity'
import { Entry } from '#core/content/entry.ts'
import { changesPrices, funnelIdIn } from '#core/experiments/documents.ts'
import { publishedIdOf } from '#core/publishing/drafts.ts'
import { useRight } from '../kit/use-member.ts'

/** The open experiment, with what was just typed. */
export function useExperiment() {
  const { fields, id: versionId } = new Entry(useFormValue([]))
  const id = publishedIdOf(versionId)
  const mayPrice = useRight('prices')
  return {
    experiment: new Entry({ ...fields, _id: id }),
    funnelId: funnelIdIn(fields),
    /** It tests prices, and this person may not. */
    isLocked: changesPrices(fields) && !mayPrice,
  }
}
