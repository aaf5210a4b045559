import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { packagePath } from '#server/platform/package-root.ts'

/** The production build, on a free port. */
export async function startServer(settings: Record<string, string | undefined>) {
  const server = spawn(process.execPath, [packagePath('dist/server/cli.js'), 'start'], {
    // None of the caller's settings, which could name a real database or payment provider.
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: '0', RATE_LIMITS: 'off', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(server, 'close')
  // The next request then fails, which ends the run by way of its clean-up.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.kill())
  const port = await new Promise<string>((resolve, reject) => {
    let output = ''
    server.stdout.on('data', (chunk: Buffer) => {
      output += chunk.toString()
      const found = /API +\S+:(\d+)\/api\n/.exec(output)?.[1]
      if (found) resolve(found)
    })
    closed.then(() => reject(new Error(`The server did not start:\n${output}`)), reject)
  })
  return {
    origin: `http://localhost:${port}`,
    async stop() {
      server.kill()
      await closed
    },
  }
}

/** Runs `measure` against a server with fresh data, which is removed afterwards. */
export async function withServer(measure: (origin: string) => Promise<void>): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'funnelwright-bench-'))
  try {
    const server = await startServer({ DATA_DIR: dataDir })
    await measure(server.origin).finally(server.stop)
  } finally {
    await rm(dataDir, { recursive: true, force: true })
  }
}
