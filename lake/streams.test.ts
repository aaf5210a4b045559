import { once } from 'node:events'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { lakeUsers, startTestLake } from '#tests/support/test-lake.ts'

let store, client
beforeAll(async () => {
  store = await startTestLake()
  client = store.client
})
afterAll(() => store.close())

const soon = (read) => expect.poll(read, { timeout: 20_000 })

async function collect(observable) {
  const events = []
  const subscription = observable.subscribe({
    next: (event) => events.push(event),
    error: (error) => events.push(error),
  })
  onTestFinished(() => subscription.unsubscribe())
  await soon(() => events.shift()).toMatchObject({ type: 'welcome' })
  return events
}

async function connect(path, user) {
  const socket = new WebSocket(`${store.origin.replace('http', 'ws')}/lake${path}`, {
    headers: { authorization: `Bearer ${user}` },
  })
  const messages = []
  socket.on(
    'message',
    (data: Buffer) => String(data).startsWith('{') && messages.push(JSON.parse(String(data))),
  )
  await once(socket, 'open')
  onTestFinished(() => socket.terminate())
  return { socket, messages, send: (message) => socket.send(JSON.stringify(message)) }
}

const listen = (query, params = {}) =>
  collect(client.listen(query, params, { events: ['welcome', 'mutation'] }))

test('a listener hears documents enter, change in and leave its filter, and no others', async () => {
  const events = await listen('*[_type == "task" && size > $least] | order(size) {size}', { least: 1 })
  await client.create({ _id: 'task', _type: 'task', size: 1 })
  const entered = await client.patch('task').set({ size: 2 }).commit()
  await client.patch('task').inc({ size: 1 }).commit()
  await client.delete('task')
  await soon(() => events.map(({ transition, result }) => [transition, result?.size])).toEqual([
    ['appear', 2],
    ['update', 3],
    ['disappear', undefined],
  ])
  expect(events[1]).toMatchObject({
    previousRev: entered._rev,
    identity: 'editor',
    mutations: [{ patch: { id: 'task', inc: { size: 1 } } }],
  })
})

test('a listener whose filter fails is told so, and the others go on', async () => {
  const faulty = await listen('*[geo::distance(a, b) > 1]')
  const sound = await listen('*')
  await client.create({ _id: 'place', _type: 'place' })
  await soon(() => sound.map(({ documentId }) => documentId)).toEqual(['place'])
  await soon(() => faulty[0]?.message).toContain('not implemented')
})

test('live events name the tags of query results, and leave drafts out unless asked', async () => {
  const published = await collect(
    client.withConfig({ token: undefined, headers: { authorization: 'Bearer editor' } }).live.events(),
  )
  const withDrafts = await collect(client.live.events({ includeDrafts: true }))
  const { syncTags } = await client.fetch('*', {}, { filterResponse: false })
  await client.create({ _id: 'drafts.news', _type: 'news' })
  const { _rev } = await client.create({ _id: 'news', _type: 'news' })
  await soon(() => withDrafts.length).toBe(2)
  await soon(() => published).toEqual([{ type: 'message', id: _rev, tags: syncTags }])
})

test('one WebSocket carries several streams, and refuses a bad one alone', async () => {
  const { messages, send } = await connect('/tunnel', 'editor')
  const address = (query) => `/lake/v1/data/listen/production?query=${query}`
  const heard = (channel) =>
    messages
      .filter((one) => one.channel === channel)
      .map(({ text }) => text)
      .join('')
  send({ channel: 1, address: address('*') })
  send({ channel: 2, address: address('*') })
  send({ channel: 1 })
  send({ channel: 3, address: address('*[') })
  await soon(() => messages.find(({ channel }) => channel === 3)?.status).toBe(400)
  await client.create({ _id: 'tunnelled', _type: 'note' })
  await soon(() => heard(2)).toMatch(/event: welcome.*event: mutation.*"documentId":"tunnelled"/s)
  expect(heard(1)).not.toContain('mutation')
})

test('editors see where the others are, and see them leave', async () => {
  const watcher = await connect('/v2022-06-30/socket/production', 'editor')
  const mover = await connect('/v2022-06-30/socket/production', 'writer')
  watcher.send({ jsonrpc: '2.0', id: 1, method: 'presence_subscribe', params: {} })
  await soon(() => watcher.messages.length).toBe(1)
  const data = { sessionId: 'tab', locations: [{ documentId: 'news' }] }
  mover.send({ jsonrpc: '2.0', id: 1, method: 'presence_announce', params: { data } })
  mover.socket.close()
  await soon(() => watcher.messages.slice(1).map(({ params }) => params.result)).toEqual([
    { type: 'state', i: 'writer', m: data },
    { type: 'disconnect', i: 'writer', m: { session: 'tab' } },
  ])
})

test('a socket is refused to a stranger, and closed once its user has signed out', async () => {
  await expect(connect('/tunnel', 'stranger')).rejects.toThrow('401')
  vi.useFakeTimers({ toFake: ['setInterval'] })
  onTestFinished(() => vi.useRealTimers())
  const { socket } = await connect('/tunnel', 'writer')
  const writer = lakeUsers.pop()
  onTestFinished(() => void lakeUsers.push(writer))
  vi.advanceTimersByTime(15_000)
  expect((await once(socket, 'close'))[0]).toBe(1006)
})
