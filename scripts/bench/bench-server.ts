import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { packagePath } from '#server/platform/package-root.ts'

/** Runs `measure` against the production build on a free port, with fresh data that is removed afterwards. */
export async function withServer(measure: (origin: string) => Promise<void>): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'funnelwright-bench-'))
  const server = spawn(process.execPath, [packagePath('dist/server/cli.js'), 'start'], {
    // None of the caller's settings, which could name a real database or payment provider.
    env: { PATH: process.env.PATH, NODE_ENV: 'production', PORT: '0', DATA_DIR: dataDir, RATE_LIMITS: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(server, 'close')
  // The next request then fails, which ends the run by way of the clean-up below.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.kill())
  try {
    const port = await new Promise<string>((resolve, reject) => {
      let output = ''
      server.stdout.on('data', (chunk: Buffer) => {
        output += chunk.toString()
        const found = /API +\S+:(\d+)\/api\n/.exec(output)?.[1]
        if (found) resolve(found)
      })
      closed.then(() => reject(new Error(`The server did not start:\n${output}`)), reject)
    })
    await measure(`http://localhost:${port}`)
  } finally {
    server.kill()
    await closed
    await rm(dataDir, { recursive: true, force: true })
  }
}
