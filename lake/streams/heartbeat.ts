import type { IncomingMessage } from 'node:http'
import type { LakeHooks } from '../types.ts'

const heartbeatMs = 15_000

/** Keeps a long connection open through proxies, and ends it once its user has signed out. Returns its stop. */
export function startHeartbeat(
  hooks: LakeHooks,
  request: IncomingMessage,
  connection: { beat(): void; end(): void },
) {
  const timer = setInterval(() => {
    connection.beat()
    hooks.authenticate(request).then(
      (user) => user ?? connection.end(),
      () => connection.end(),
    )
  }, heartbeatMs).unref()
  return () => clearInterval(timer)
}
