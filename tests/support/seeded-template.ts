import { rmSync } from 'node:fs'
import { startServer } from './running-server.ts'

/** One first start for the whole run, with the starter content loaded and compiled. */
export default async function seedTemplate() {
  // It only pays off over many files.
  if (process.argv.some((argument) => argument.includes('.spec'))) return undefined
  const server = await startServer()
  await server.kill('SIGTERM')
  process.env.TEST_SEEDED_DATA_DIR = server.dataDir
  return () => rmSync(server.dataDir, { recursive: true, force: true })
}
