import { stringify } from 'csv-stringify/sync'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { textItem } from '#scripts/starter/build/text.ts'
import { translationSources } from '#server/translations/tables.ts'
import { adminToken } from '../support/api-client.ts'
import { smallFunnel } from '../support/small-funnel.ts'
import { startTestApi } from '../support/test-api.ts'

let api
const stored = async (id) =>
  structuredClone((await api.context.content.documents()).find(({ _id }) => _id === id))

async function write(...documents) {
  await api.context.store.mutate(documents.map((createOrReplace) => ({ createOrReplace })))
  await api.context.content.refresh()
}

beforeAll(async () => {
  api = await startTestApi({ withStore: true, runJobs: true })
  await write(
    { _id: 'language-uk', _type: 'language', code: 'uk', title: 'Ukrainian' },
    ...['one', 'two', 'three'].flatMap(smallFunnel),
  )
}, 120_000)
afterAll(() => api.close())
vi.setConfig({ testTimeout: 60_000 })

const rowsOf = (funnel, locale = 'uk') => api.admin.ok('GET /admin/translations/texts', { funnel, locale })
const rowOf = async (funnel, key, locale?) => (await rowsOf(funnel, locale)).find((row) => row.key === key)
const save = ({ key, stamp }, target, locale = 'uk') =>
  api.admin.call('POST /admin/translations/texts', { key, locale, target, seen: stamp })
const csvOf = (rows) => stringify([['key', 'source', 'target'], ...rows])

async function send(body, query) {
  const headers = { authorization: `Bearer ${adminToken}`, 'content-type': 'application/octet-stream' }
  const address = `http://localhost:3000/api/admin/translations/import?${query}`
  return (
    await api.app.request(address, { method: 'POST', headers, body }, { incoming: { socket: {} } })
  ).json()
}

test('a translation goes out of date when its source changes, the starter’s too, until it is said to fit', async () => {
  const step = await stored('step-one-sleep')
  step.heading.push(textItem('Copy', 'uk', 'Як ви спите?'))
  await write(step)
  // Nobody has opened the tool.
  await expect
    .poll(async () => JSON.stringify(await api.db.select().from(translationSources)), { timeout: 30_000 })
    .toContain('step-one-sleep:heading')
  const starter = await stored('step-adhd-age')
  for (const { heading } of [step, starter]) heading[0].value[0].children[0].text += ' lately'
  await write(step, starter)

  expect(await rowOf('adhd', 'step-adhd-age:heading', 'de')).toMatchObject({ status: 'outdated' })
  const row = await rowOf('one', 'step-one-sleep:heading')
  expect(row.status).toBe('outdated')
  const { coverage } = await api.admin.ok('GET /admin/translations', { locale: 'uk' })
  const one = coverage.find(({ funnel }) => funnel === 'funnel-one')
  expect(one).toMatchObject({ outdated: 1, missing: one.total - 1, isOffered: false })

  await save(row, row.target)
  expect(await rowOf('one', row.key)).toMatchObject({ status: 'translated' })
  expect(await stored('drafts.step-one-sleep')).toBeUndefined()
  expect((await save(row, 'Привіт {{nope}}')).error.message).toContain('unknown placeholder {{nope}}')
  expect((await save(row, 'Перший')).status).toBe(200)
  expect((await save(row, 'Другий')).error.message).toContain('changed elsewhere')
})

test('an import shows its changes, then lands as drafts in one transaction', async () => {
  const file = csvOf([
    ['step-two-sleep:heading', 'How do you sleep?', 'Як ви <b>спите</b>?'],
    ['step-two-naps:heading', 'An older question', 'А вдень?'],
    ['step-two-email:heading', '', '{{name'],
    ['paywall-two:buttonText', 'Start', ''],
    ['gone:heading', 'Gone', 'Немає'],
  ])
  expect((await send(file, '')).error.message).toContain('does not say which language')
  const { data: plan } = await send(file, 'locale=UK_ua&dry_run=true')
  expect(plan).toMatchObject({
    imported: false,
    locale: 'uk',
    empty: 1,
    changes: [{ before: '' }, { after: 'А вдень?' }],
  })
  expect(plan.problems.map(({ kind }) => kind)).toEqual([
    'unknown_key',
    'changed_source',
    'broken_placeholder',
  ])
  expect(await stored('drafts.step-two-sleep')).toBeUndefined()
  expect((await send(file, 'locale=uk&stamp=older')).error.message).toContain('have changed since')

  expect((await send(file, `locale=uk&stamp=${plan.stamp}`)).data.imported).toBe(true)
  const [sleep, naps] = [await stored('drafts.step-two-sleep'), await stored('drafts.step-two-naps')]
  expect(sleep._rev).toBe(naps._rev)
  expect(sleep.heading[1]).toMatchObject({ _type: 'internationalizedArrayCopyValue', language: 'uk' })
  expect(sleep.heading[1].value[0].children[1]).toMatchObject({ text: 'спите', marks: ['strong'] })
  expect((await stored('step-two-sleep')).heading).toHaveLength(1)
  expect(await rowOf('two', 'step-two-naps:heading')).toMatchObject({ status: 'outdated' })
})

test('an editor adds a language with no code, and publishing it leaves another’s draft alone', async () => {
  const naps = await stored('step-three-naps')
  naps.heading[0] = textItem('Copy', 'en', 'A secret new question')
  await write({ ...naps, _id: 'drafts.step-three-naps' })
  const months = (await rowsOf('site')).filter(({ key }) => key.startsWith('interface:tariff.month_'))
  const forms = ['місяць', 'місяці', 'місяців', 'місяця']
  const file = csvOf([
    ...(await rowsOf('three')).map(({ key, source }) => [key, source, `UK ${source}`]),
    ...months.map(({ key, source }, index) => [key, source, `{{count}} ${forms[index]}`]),
  ])
  const { data } = await send(file, 'locale=uk&publish=true')
  expect(data.problems).toMatchObject([{ kind: 'draft', key: 'step-three-naps:heading' }])
  expect(await stored('drafts.step-three-sleep')).toBeUndefined()
  expect(JSON.stringify(await stored('step-three-naps'))).not.toContain('secret')
  expect(JSON.stringify(await stored('step-three-naps'))).toContain('UK Badly')
  expect(JSON.stringify(await stored('drafts.step-three-naps'))).toContain('UK A secret new question')

  const funnel = await stored('funnel-three')
  funnel.languages.push({ _key: 'uk', _type: 'reference', _ref: 'language-uk' })
  await write(funnel, { ...(await stored('tariff-three')), interval: 3 })
  const { site, funnels } = await api.context.content.status()
  expect(site.problems.filter(({ severity }) => severity === 'error')).toEqual([])
  const { liveVersion } = funnels.find(({ funnelId }) => funnelId === 'three')
  const served = JSON.stringify(await api.context.content.funnelAt(liveVersion, 'uk'))
  expect(served).toContain('UK How do you sleep?')
  expect(served).toContain('3 місяці')
})

test('an export names its language, and a wrong request is refused by name', async () => {
  const exported = (input) =>
    api.admin.call('GET /admin/translations/export', {
      funnel: 'adhd',
      locale: 'de',
      format: 'xliff-2.0',
      ...input,
    })
  const { text, headers } = await exported({})
  expect(headers.get('content-disposition')).toContain('adhd.de.xlf')
  expect((await send(text, '')).data).toMatchObject({ locale: 'de', changes: [], problems: [] })
  expect((await send(text, 'locale=uk')).error.message).toContain('says that it is in "de"')
  expect((await exported({ funnel: 'nope' })).error.message).toContain('no funnel "nope"')
  expect((await exported({ locale: 'xx' })).error.message).toContain('no language "xx"')
  expect((await send(Buffer.alloc(11 * 2 ** 20), 'locale=de')).error.message).toContain('larger than 10 MB')
})
