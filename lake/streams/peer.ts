import type { LakeUser } from '../types.ts'

/** A signed-in WebSocket that exchanges JSON. */
export interface Peer {
  user: LakeUser
  send(message: object): void
  onMessage(handle: (message: unknown) => void): void
  onClose(handle: () => void): void
}
