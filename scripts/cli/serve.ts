import { once } from 'node:events'
import type { Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { listen, ownOriginOf, portOf } from '#server/front-door/listen.ts'
import { sendText } from '#server/front-door/precompressed.ts'
import { readSettings, type Settings } from '#server/platform/settings.ts'
import { StartupError } from '#server/platform/startup-error.ts'
import { refuseLiveWithoutProviders } from '#server/services.ts'
import { assemble, type Assembly } from './assemble.ts'

const drainMs = 2000
const longestShutdownMs = 10_000

function announce({ publicUrl, mode }: Settings, setupLink: string | undefined): void {
  const lines = [
    `Funnelwright is ready, in ${mode} mode.`,
    `  Site    ${publicUrl}/`,
    `  Studio  ${publicUrl}/studio`,
    `  API     ${publicUrl}/api`,
    ...(setupLink
      ? ['Create the first Studio administrator with this one-time link:', `  ${setupLink}`]
      : []),
  ]
  console.log(lines.join('\n'))
}

function stopOnSignals(server: Server, closeParts: () => Promise<void>): void {
  let isStopping = false
  async function stop() {
    if (isStopping) return
    isStopping = true
    setTimeout(() => process.exit(1), longestShutdownMs)
    // Requests under way get a moment to end. The Studio's open streams never would.
    await Promise.race([once(server.close(), 'close'), sleep(drainMs)])
    server.closeAllConnections()
    await closeParts()
    process.exit(0)
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void stop())
}

async function start(startStudioDev: Assembly['startStudioDev']): Promise<void> {
  const asked = readSettings(process.env)
  refuseLiveWithoutProviders(asked)
  const server = await listen(asked)
  // PORT=0 takes any free port, which the default PUBLIC_URL then has to name.
  const settings = readSettings({ ...process.env, PORT: String(portOf(server)) })

  let door: Awaited<ReturnType<typeof assemble>>['door'] | undefined
  server.on('request', (request, response) => {
    if (door) void door.handle(request, response)
    else sendText(response, 503, 'Funnelwright is starting.', { 'retry-after': '1' })
  })
  server.on('upgrade', (request, socket, head) =>
    door ? door.upgrade(request, socket, head) : socket.destroy(),
  )

  const parts: { close(): Promise<unknown> }[] = []
  const opened: Assembly['opened'] = (part) => {
    parts.unshift(part)
    return part
  }
  const assembled = await assemble({ settings, server, opened, startStudioDev })
  door = assembled.door
  stopOnSignals(server, async () => {
    for (const part of parts) await part.close().catch(console.error)
  })
  announce(settings, assembled.setupLink)
  // Draws the landing page now, so that the first visitor does not wait for it.
  await fetch(ownOriginOf(server)).then((response) => response.arrayBuffer(), console.error)
}

export async function serve(startStudioDev?: Assembly['startStudioDev']): Promise<void> {
  try {
    await start(startStudioDev)
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error)
    process.exit(1)
  }
}
