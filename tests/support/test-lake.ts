import { once } from 'node:events'
import { createServer } from 'node:http'
import { createClient } from '@sanity/client'
import { pino } from 'pino'
import { createLake } from '#lake/lake.ts'
import { openTestDatabase } from './test-database.ts'

export const lakeUsers = [
  { id: 'editor', name: 'Editor', email: 'editor@example.com', role: 'administrator' },
  { id: 'writer', name: 'Writer', email: 'writer@example.com', role: 'copywriter' },
]

/** The store alone, on a port of its own. A user's id is their bearer token, and a copywriter may not touch prices. */
export async function startTestLake() {
  const database = await openTestDatabase()
  const commits = []
  const server = createServer((request, response) => void lake.handle(request, response))
  server.on('upgrade', (request, socket, head) => void lake.upgrade(request, socket, head))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${server.address().port}`

  const open = (options = {}) =>
    createLake({
      db: database.db,
      log: pino({ level: 'silent' }),
      publicUrl: origin,
      hooks: {
        authenticate: async ({ headers }) =>
          lakeUsers.find(({ id }) => headers.authorization === `Bearer ${id}`),
        authorize: (user, { before, after }) =>
          user.role === 'copywriter' && before?.price !== after?.price
            ? 'A copywriter cannot change a price.'
            : undefined,
        findUsers: async (ids) => lakeUsers.filter(({ id }) => ids.includes(id)),
        onCommit: (commit) => commits.push(commit),
      },
      ...options,
    })
  let lake = await open()

  const clientFor = (token) =>
    createClient({
      apiHost: `${origin}/lake`,
      useProjectHostname: false,
      projectId: 'local',
      dataset: 'production',
      apiVersion: '2025-02-19',
      useCdn: false,
      maxRetries: 0,
      token,
    })

  return {
    get lake() {
      return lake
    },
    origin,
    commits,
    db: database.db,
    clientFor,
    client: clientFor('editor'),
    send: (path, init = {}) =>
      fetch(`${origin}/lake/v1${path}`, { headers: { authorization: 'Bearer editor' }, ...init }),
    async restart(options) {
      await lake.close()
      lake = await open(options)
    },
    async close() {
      await lake.close()
      server.closeAllConnections()
      server.close()
      await database.close()
    },
  }
}
