import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import path from 'node:path'
import { pino } from 'pino'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createLake } from '#lake/lake.ts'
import { openDatabase } from '#server/database/database.ts'
import { makeDataDir } from '#tests/support/test-database.ts'
import { addMissingTexts } from './add-missing-texts.ts'
import { loadStarter } from './load-starter.ts'
import { starterDocuments } from './starter-documents.ts'
import { computedAssetId, starterImages } from './starter-images.ts'

const log = pino({ level: 'silent' })
const dataDir = makeDataDir()
const commits = []
let connection
let lake

const stored = (id) => lake.query('*[_id == $id][0]', { id }, { perspective: 'raw' })
const textsOf = async (id) => (await stored(id)).entries.map(({ key, text }) => [key, text[0].value])
const release = (strings, mails = {}) => addMissingTexts(lake, connection.db, { strings, mails })
const reword = (id, text) => lake.mutate([{ patch: { id, set: { 'entries[0].text[0].value': text } } }])

function loadAndDieAfter(commitCount) {
  const fixture = path.join(import.meta.dirname, 'killed-load.fixture.ts')
  const { signal, stderr } = spawnSync(process.execPath, [
    '--import',
    'tsx',
    fixture,
    dataDir,
    String(commitCount),
  ])
  if (signal !== 'SIGKILL') throw new Error(`The load was not killed: ${String(stderr)}`)
}

beforeAll(async () => {
  loadAndDieAfter(1)
  connection = await openDatabase({ dataDir, databaseUrl: undefined }, log)
  const hooks = {
    authenticate: async () => undefined,
    findUsers: async () => [],
    onCommit: (commit) => commits.push(commit),
  }
  lake = await createLake({ db: connection.db, log, publicUrl: 'http://localhost', hooks })
})

afterAll(async () => {
  await lake?.close()
  await connection?.close()
  rmSync(dataDir, { recursive: true, force: true })
})

describe('loading the starter', () => {
  test('a load that was killed half way is finished by the next start', async () => {
    const imageCount = new Set(starterImages().map(({ filename }) => computedAssetId(filename))).size
    expect(await lake.query('count(*)')).toBe(imageCount)
    await loadStarter(lake, connection.db)

    const expected = starterDocuments()
    const ids = expected.map((document) => document._id)
    expect(await Promise.all(ids.map(stored))).toMatchObject(expected)
    expect(await lake.query('count(*)', {}, { perspective: 'raw' })).toBe(ids.length + imageCount)
  })

  test('a start with nothing to add writes nothing', async () => {
    await loadStarter(lake, connection.db)
    commits.length = 0
    await loadStarter(lake, connection.db)
    expect(commits).toEqual([])
  })

  test('an edit is never overwritten, and a deleted document never comes back', async () => {
    await loadStarter(lake, connection.db)
    const deleted = ['funnel-showcase', 'legal-tos-us', 'mail-recovery', 'strings-auth']
    await lake.mutate([
      { patch: { id: 'tariff-usd-main-3month', set: { introPrice: 21.5 } } },
      ...deleted.map((id) => ({ delete: { id } })),
    ])
    await reword('strings-account', 'Our own words')

    await loadStarter(lake, connection.db)
    expect((await stored('tariff-usd-main-3month')).introPrice).toBe(21.5)
    expect((await textsOf('strings-account'))[0][1]).toBe('Our own words')
    expect(await Promise.all(deleted.map(stored))).toEqual([null, null, null, null])
  })
})

describe('after an upgrade', () => {
  test('a new interface string joins the published texts and their draft, whose edits stay', async () => {
    await release({ garden: { hello: 'Hello' } })
    await reword('strings-garden', 'Hi')
    const { _type, group, entries } = await stored('strings-garden')
    await lake.mutate([{ create: { _id: 'drafts.strings-garden', _type, group, entries } }])
    await reword('drafts.strings-garden', 'Howdy')

    await release({ garden: { hello: 'Good day', bye: 'Goodbye' } })
    expect(await textsOf('strings-garden')).toEqual([
      ['hello', 'Hi'],
      ['bye', 'Goodbye'],
    ])
    expect(await textsOf('drafts.strings-garden')).toEqual([
      ['hello', 'Howdy'],
      ['bye', 'Goodbye'],
    ])
  })

  test('a group that has lost all its entries gets them again', async () => {
    await release({ pond: { fish: 'Fish' } })
    await lake.mutate([{ patch: { id: 'strings-pond', unset: ['entries'] } }])
    await release({ pond: { fish: 'Fish' } })
    expect(await textsOf('strings-pond')).toEqual([['fish', 'Fish']])
  })

  test('a new kind of mail is added, unless the team has written its own', async () => {
    await lake.mutate([{ create: { _id: 'our-own-mail', _type: 'mailTemplate', kind: 'farewell' } }])
    const mail = { subject: 'News', heading: 'News', body: ['Something happened.'] }
    await release({}, { greeting: mail, farewell: mail })
    expect(await lake.query('*[kind in ["greeting", "farewell"]] | order(kind)._id')).toEqual([
      'our-own-mail',
      'mail-greeting',
    ])
  })
})
