import { notFound } from '../errors.ts'
import { queryFromAddress, type Address } from '../http/address.ts'
import { dataset, type LakeUser } from '../types.ts'
import type { Stream, Subscriptions } from './subscriptions.ts'

export const streamPath = new RegExp(`^/data/(listen|live/events)/${dataset}$`)

/** The same streams are reached over HTTP and through the tunnel. */
export async function openStream(
  subscriptions: Subscriptions,
  { path, search }: Address,
  user: LakeUser,
  resuming: boolean,
): Promise<Stream> {
  const kind = streamPath.exec(path)?.[1]
  if (!kind) throw notFound('There is no stream at this address.')
  if (kind !== 'listen') return subscriptions.live(search.get('includeDrafts') === 'true', resuming)
  return subscriptions.listen(
    { ...queryFromAddress(search), identity: user.id },
    {
      includeResult: search.get('includeResult') === 'true',
      includePreviousRevision: search.get('includePreviousRevision') === 'true',
      includeMutations: search.get('includeMutations') !== 'false',
      includeEffects: search.get('effectFormat') === 'mendoza',
    },
  )
}
