import { gunzipSync } from 'node:zlib'
import { vercelStegaDecode } from '@vercel/stega'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { reference } from '#scripts/starter/build/parts.ts'
import { copy, line } from '#scripts/starter/build/text.ts'
import { funnelEvents } from '#server/tracking/tables.ts'
import { adminToken } from '../support/api-client.ts'
import { draftOf, previewFunnel } from '../support/preview-funnel.ts'
import { startTestApi } from '../support/test-api.ts'

let api
const sleep = Object.fromEntries(previewFunnel('sleep').map((document) => [document._id, document]))
const store = (...documents) =>
  api.context.store.mutate(documents.map((document) => ({ createOrReplace: document })))
const preview = (input) => api.admin.ok('POST /admin/preview', { language: 'en', ...input })
const stepOf = ({ quiz }, id) => quiz.quiz.flatMap(({ steps }) => steps).find((step) => step.id === id)
const unmarked = (value) => JSON.parse(JSON.stringify(value).replace(/[\u200b-\u200d\ufeff]/g, ''))

function sourceOf(text) {
  const query = new URL(vercelStegaDecode(text).href, 'http://localhost').searchParams
  return `${query.get('id')} ${query.get('path')}`
}

async function share(funnel, days?) {
  const link = await api.admin.ok('POST /admin/preview/links', { funnel, days })
  return { ...link, token: new URL(link.url).searchParams.get('share') }
}

async function upload(background) {
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png()
    .toBuffer()
  const { _id } = await api.context.store.upload('image', bytes)
  return {
    name: _id.slice('image-'.length).replace(/-png$/, '.png'),
    picture: { asset: reference(_id), alt: line('A square') },
  }
}

beforeAll(async () => {
  api = await startTestApi({ withStore: true })
  await store(...Object.values(sleep))
  await api.publish()
}, 120_000)
afterAll(() => api.close())

test.each(['funnel-sleep', 'funnel-adhd', 'funnel-showcase', 'funnel-adhd-de', 'funnel-iq'])(
  'content-2: but for its marks, the preview of %s is what visitors get, and only words carry marks',
  async (funnel) => {
    const { quiz, sale, problems } = await preview({ funnel })
    const live = await api.context.content.locate({ funnel_link: `/en/flow/${quiz.funnelId}` })
    expect(unmarked({ quiz, sale })).toEqual({ quiz: live.quiz, sale: live.sale })
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([])
    const ids = JSON.stringify({ quiz, sale }).match(
      /"(id|type|color|key|answerKey|definer_id|currencyCode|productId|src|href)":"[^"]*"/g,
    )
    expect(ids).toEqual(unmarked(ids))
  },
  60_000,
)

test('a text points to its own field, and an overridden one to the override', async () => {
  const draft = await preview({ funnel: 'funnel-sleep' })
  expect(sourceOf(stepOf(draft, 'sleep').options[1].text)).toMatch(
    /^step-sleep-sleep options\[_key=="option1"\]\.text\[.+\]\.value$/,
  )
  expect(sourceOf(stepOf(draft, 'mornings').heading[0].text)).toMatch(
    /^funnel-sleep patches\[_key=="heading"\]\.copy\[/,
  )
  expect(sourceOf(draft.quiz.landings[0].heading[0].text)).toMatch(
    /^funnel-sleep landingVariants\[_key=="a"\]\.heading\[/,
  )
})

test('a marked draft travels at under a tenth of its size', async () => {
  const input = { funnel: 'funnel-adhd', language: 'en' }
  const sent = await api.app.request(
    'http://localhost:3000/api/admin/preview',
    {
      method: 'POST',
      headers: {
        authorization: `Bearer ${adminToken}`,
        'content-type': 'application/json',
        'accept-encoding': 'gzip',
      },
      body: JSON.stringify(input),
    },
    { incoming: { socket: { remoteAddress: '192.0.2.1' } } },
  )
  const bytes = await sent.bytes()
  expect(bytes.length * 10).toBeLessThan(gunzipSync(bytes).length)
})

test('a placeholder survives its mark, even when the editor has split it', async () => {
  const [english] = copy('Hello')
  english.value[0].children = ['Hello {{na', 'me}}'].map((text) => ({
    _key: text,
    _type: 'span',
    text,
    marks: [],
  }))
  const draft = await preview({
    funnel: 'funnel-sleep',
    unsaved: { ...sleep['step-sleep-naps'], heading: [english] },
  })
  expect(unmarked(stepOf(draft, 'naps').heading)).toEqual([{ text: 'Hello {{name}}' }])
  expect(unmarked(stepOf(await preview({ funnel: 'funnel-sleep' }), 'naps').heading)).toEqual([
    { text: 'And how do naps go?' },
  ])
})

test.each([
  ['step-sleep-naps', 'funnel-sleep', 'step:naps'],
  ['sleep-main', 'funnel-sleep', 'paywall'],
  ['step-adhd-age', 'funnel-adhd', 'step:age'],
  ['offer-sounds', 'funnel-adhd', 'offer:focus_sounds'],
])('%s is found in %s, at %s', async (document, funnel, documentScreen) => {
  expect(await preview({ document })).toMatchObject({ funnel, documentScreen, isBorrowed: false })
})

test('an unfinished step that is in no funnel is shown, with what it lacks', async () => {
  await store({ _id: 'drafts.new-step', _type: 'step_select_one', stepId: 'fresh', heading: copy('A start') })
  const draft = await preview({ document: 'new-step', funnel: 'funnel-sleep' })
  expect(draft).toMatchObject({ funnel: 'funnel-sleep', documentScreen: 'step:fresh', isBorrowed: true })
  expect(draft.problems).toContainEqual(
    expect.objectContaining({ severity: 'error', documentId: 'new-step' }),
  )
})

test('a funnel with nothing in it yet has a preview, and one that does not exist says so', async () => {
  await store({ _id: 'drafts.empty', _type: 'funnel' })
  expect((await preview({ funnel: 'empty' })).screens.map(({ key }) => key)).toContain('landing')
  for (const route of ['POST /admin/preview', 'POST /admin/preview/links']) {
    expect(await api.admin.call(route, { funnel: 'gone' })).toMatchObject({
      status: 404,
      error: { message: expect.stringContaining('no such funnel') },
    })
  }
})

test('content-1: a share link gives one funnel’s draft, and no other draft, answer key or access', async () => {
  const brand = await api.context.store.query('*[_id == "brand"][0]')
  await store(
    draftOf(brand, { name: line('Secret rebrand') }),
    draftOf(sleep['step-sleep-sleep'], { heading: copy('Secret question') }),
    draftOf(await api.context.store.query('*[_id == "funnel-iq"][0]'), {
      welcomeScreen: { heading: copy('Shared heading') },
    }),
  )
  const { token } = await share('funnel-iq')
  const guest = api.client()
  const { text, data, headers } = await guest.call('GET /preview/draft', {
    token,
    funnel: 'funnel-sleep',
    document: 'step-sleep-sleep',
  })
  expect(data.quiz.welcomeScreen.heading).toEqual([{ text: 'Shared heading' }])
  expect(Object.keys(data).sort()).toEqual([
    'expiresAt',
    'language',
    'languages',
    'quiz',
    'sale',
    'screens',
    'site',
  ])
  expect(text).not.toMatch(/Secret|correct_answer|funnel-iq|\u200b/)
  expect(headers.get('cache-control')).toBe('no-store')

  const asBearer = { authorization: `Bearer ${token}` }
  expect((await guest.call('POST /admin/preview', { funnel: 'funnel-sleep' }, asBearer)).status).toBe(401)
  expect((await guest.call('GET /admin/preview/links', { funnel: 'funnel-iq' }, asBearer)).status).toBe(401)
})

test('a link shows the unpublished pictures of its own funnel only, and none once it is revoked', async () => {
  const [own, other] = [await upload('red'), await upload('blue')]
  await store(draftOf(sleep['step-sleep-naps'], { image: own.picture }))
  const { id, token } = await share('funnel-sleep')
  const guest = api.client()
  const { src } = stepOf(await guest.ok('GET /preview/draft', { token }), 'naps').image
  const query = Object.fromEntries(new URL(src, 'http://localhost').searchParams)

  expect((await guest.call('GET /preview/picture', query)).headers.get('content-type')).toBe('image/png')
  expect((await guest.call('GET /preview/picture', { ...query, name: other.name })).status).toBe(400)
  expect((await guest.call('GET /admin/preview/picture', other)).status).toBe(401)
  expect((await api.admin.call('GET /admin/preview/picture', { name: other.name })).status).toBe(200)

  await api.admin.ok('DELETE /admin/preview/links/:id', { id })
  expect((await guest.call('GET /preview/picture', query)).status).toBe(400)
  expect((await guest.call('GET /preview/draft', { token })).error.message).toContain('revoked')
})

test('a link works until its last second, and lasts 30 days at most', async () => {
  const { token, url } = await share('funnel-adhd', 1)
  const listed = () => api.admin.ok('GET /admin/preview/links', { funnel: 'funnel-adhd' })
  await api.advance({ days: 1, seconds: -1 })
  expect((await api.client().call('GET /preview/draft', { token })).status).toBe(200)
  expect(await listed()).toMatchObject([{ url }])
  await api.advance({ seconds: 1 })
  expect((await api.client().call('GET /preview/draft', { token })).error.message).toContain('expired')
  expect(await listed()).toEqual([])
  expect(
    (await api.admin.call('POST /admin/preview/links', { funnel: 'funnel-adhd', days: 31 })).status,
  ).toBe(400)
})

test('an event is stored with the landing variant of its visit', async () => {
  const visit = { visitor_id: 'v', funnel: 'sleep', version: 'x', language: 'en', landing: 'owls' }
  await api.client().ok('POST /payments/no-auth/funnel-event', { event: 'funnel_start', visit })
  expect(await api.db.select().from(funnelEvents)).toMatchObject([{ event: 'funnel_start', landing: 'owls' }])
})
