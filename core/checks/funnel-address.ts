import { idAdvice, isAddressId } from '../content/ids.ts'
import { quoted } from '../content/names.ts'
import { error, warning, type Check, type FunnelSubject } from './check.ts'

const isAddress = (id: string) => isAddressId(id) && id !== 'default'

export const funnelAddress: Check<FunnelSubject> = function* ({ funnel, quiz: { funnelId }, surroundings }) {
  const rivalAt = (id: string) => [surroundings.addresses.get(id)].find((owner) => owner !== funnel)
  const rival = rivalAt(funnelId)
  if (funnelId === 'default') {
    yield error(
      funnel,
      'funnelId',
      `${funnel.name} cannot have the address "default", which always means the home page's funnel.`,
    )
  } else if (!isAddress(funnelId)) {
    yield error(funnel, 'funnelId', `${funnel.name} needs a valid address. ${idAdvice}`)
  } else if (rival) {
    yield error(funnel, 'funnelId', `The address ${quoted(funnelId)} already belongs to ${rival.name}.`)
  }
  for (const id of funnel.strings('formerIds')) {
    const owner = rivalAt(id)
    if (!isAddress(id))
      yield error(funnel, 'formerIds', `The former address ${quoted(id)} is not valid. ${idAdvice}`)
    else if (owner)
      yield warning(funnel, 'formerIds', `The former address ${quoted(id)} leads to ${owner.name}, not here.`)
  }
}
