import { warning, type Check, type FunnelSubject } from './check.ts'

export const linkTakeOver: Check<FunnelSubject> = function* ({ funnel, region }) {
  if (!funnel.flag('takesOverLink') || !funnel.object('basedOn').has('_ref')) return
  if (region?.strings('countries').length) return
  const sentence = `${funnel.name} takes over its parent’s link for nobody, since its region lists no countries.`
  yield warning(funnel, 'takesOverLink', sentence)
}
