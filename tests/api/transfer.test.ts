import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { Readable } from 'node:stream'
import { serve } from '@hono/node-server'
import { createClient } from '@sanity/client'
import { exportDataset } from '@sanity/export'
import { sanityImport } from '@sanity/import'
import { encodeSignatureHeader } from '@sanity/webhook'
import sharp from 'sharp'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { exportContent } from '#scripts/cli/content-export.ts'
import { importContent } from '#scripts/cli/content-import.ts'
import { copy } from '#scripts/starter/build/text.ts'
import { starterImages } from '#scripts/starter/starter-images.ts'
import { tokenHolder } from '#server/staff/authenticate.ts'
import { addMember } from '#server/staff/members.ts'
import { staffCookie, startSession } from '#server/staff/sessions.ts'
import { projectId, sanityToken, startSanity, webhookSecret } from '../stand-ins/sanity.ts'
import { adminToken } from '../support/api-client.ts'
import { startHostedSite } from '../support/hosted-site.ts'
import { makeTempFolder } from '../support/running-server.ts'
import { smallFunnel, twinOf } from '../support/small-funnel.ts'
import { startTestApi } from '../support/test-api.ts'
import { openTestDatabase } from '../support/test-database.ts'
import { startTestLake } from '../support/test-lake.ts'
import { pay, registered } from './buyers.ts'

// One story, in order, since each store costs seconds: `local` has the embedded one, and `hosted` runs on `remote`.
let local, hosted, hostedDatabase, remote, sanity, listener
const folder = makeTempFolder()
const inFolder = (name) => path.join(folder, name)

beforeAll(async () => {
  ;[local, remote, hostedDatabase] = await Promise.all([
    startTestApi({ withStore: true }),
    startTestLake(),
    openTestDatabase(),
  ])
  sanity = await startSanity({ origin: remote.origin, token: 'editor' })
  listener = serve({ fetch: local.app.fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false })
  await once(listener, 'listening')
  vi.stubEnv('ADMIN_TOKEN', adminToken)
})
afterAll(async () => {
  listener?.close()
  await hosted?.close()
  sanity?.close()
  await Promise.all([local?.close(), remote?.close(), hostedDatabase?.close()])
  rmSync(folder, { recursive: true, force: true })
})

const asAdmin = { authorization: `Bearer ${adminToken}` }
const request = (site, route, init = {}) =>
  site.app.request(
    `http://localhost:3000/api${route}`,
    { headers: asAdmin, ...init },
    { incoming: { socket: { remoteAddress: '192.0.2.9' } } },
  )
const exported = async (site, query = '') =>
  Buffer.from(await (await request(site, `/admin/content/export?${query}`)).arrayBuffer())
async function imported(site, body, query = '', headers = asAdmin) {
  const response = await request(site, `/admin/content/import?${query}`, { method: 'POST', body, headers })
  return { status: response.status, ...(await response.json()) }
}

async function versionsOf(site) {
  const status = await site.admin.ok('GET /admin/content/status')
  return Object.fromEntries(
    [status.site, ...status.funnels].map(({ funnelId = 'site', liveVersion }) => [funnelId, liveVersion]),
  )
}
const revisionsOf = (site) => site.context.store.query('*{ _id, _rev } | order(_id)', {}, 'raw')
const contentIn = async (site) =>
  Object.fromEntries(
    (await site.context.content.documents()).map(({ _rev, _createdAt, _updatedAt, ...rest }) => [
      rest._id,
      rest,
    ]),
  )
const linesOf = (documents) => documents.map((document) => JSON.stringify(document)).join('\n')

async function edit(site, mutations) {
  await site.context.store.mutate(mutations, tokenHolder)
  await site.context.content.refresh()
}
const reword = (id, text) => ({ patch: { id, set: { heading: copy(text) } } })
const headingIn = async (site, funnelId) =>
  JSON.stringify((await site.context.content.locate({ funnel_link: `/flow/${funnelId}` })).quiz)
const picture = (background) =>
  sharp({ create: { width: 60, height: 40, channels: 3, background } })
    .png()
    .toBuffer()

/** A small funnel whose first step has a picture of its own. */
async function addFunnel(site, id, colour) {
  const { _id } = await site.context.store.upload('image', await picture(colour), `${id}.png`)
  const documents = smallFunnel(id)
  const { image } = await local.context.store.query('*[defined(image.asset) && _type match "step*"][0]')
  documents[0].image = { ...image, asset: { _type: 'reference', _ref: _id } }
  await edit(
    site,
    documents.map((create) => ({ create })),
  )
  return _id
}

async function emptyRemote(filter = '!(_type match "sanity*")') {
  await remote.lake.mutate([{ delete: { query: `*[${filter}]` } }])
}

async function restartHosted(env = {}) {
  await hosted?.close()
  hosted = undefined
  hosted = await startHostedSite(hostedDatabase, { ...sanity.env, ...env })
}

/** Runs a command against `local`, as a script would. */
async function run(command, ...args) {
  const printed = []
  const spies = ['log', 'error'].map((name) =>
    vi.spyOn(console, name).mockImplementation((text) => printed.push(text)),
  )
  const options = { url: `http://127.0.0.1:${listener.address().port}`, ...args.pop() }
  await command(...args, options).finally(() => spies.forEach((spy) => spy.mockRestore()))
  const exitCode = process.exitCode ?? 0
  process.exitCode = undefined
  return { output: printed.join('\n'), exitCode }
}

describe('hosted Sanity', () => {
  test.each([
    [{ SANITY_TOKEN: 'wrong' }, {}, /does not accept SANITY_TOKEN/],
    [{ SANITY_DATASET: 'staging' }, {}, /has no dataset “staging”/],
    [{}, { aclMode: 'public' }, /is public, so anyone can read its answer keys/],
    [{}, { isDown: true }, /^Sanity cannot be reached/],
  ])('a first start with %j and %j is refused by name, and writes nothing', async (env, state, message) => {
    Object.assign(sanity, state)
    await expect(
      restartHosted(env).finally(() => Object.assign(sanity, { aclMode: 'private', isDown: false })),
    ).rejects.toThrow(message)
    expect(remote.commits).toEqual([])
  })

  test('a public dataset is found out even when the token may not list datasets', async () => {
    // Uploading them one by one is slow, so all but a few are there already, as after a start that was cut short.
    await remote.lake.importImages(starterImages().slice(5))
    Object.assign(sanity, { aclMode: 'public', mayListDatasets: false })
    await expect(restartHosted().finally(() => (sanity.aclMode = 'private'))).rejects.toThrow(/is public/)
  })

  test('an empty dataset gets the starter, in writes that Sanity takes, with the embedded store’s versions', async () => {
    sanity.nextWrites.push(429)
    await restartHosted()
    expect(await versionsOf(hosted)).toEqual(await versionsOf(local))
    expect((await versionsOf(hosted)).adhd).toMatch(/^[\da-f]{32}$/)
    expect(hosted.log()).toBe('')
  })

  test('a signed webhook makes an edit live, and no other does', async () => {
    await remote.lake.mutate(
      smallFunnel('hooked').map((create) => ({ create })),
      { author: 'editor' },
    )
    const body = '{"_id": "funnel-hooked"}'
    const deliver = async (secret) => {
      const headers = secret
        ? { 'sanity-webhook-signature': await encodeSignatureHeader(body, Date.now(), secret) }
        : {}
      return (await request(hosted, '/webhooks/sanity', { method: 'POST', body, headers })).status
    }
    expect([await deliver('a guess'), await deliver('')]).toEqual([400, 400])
    expect(await versionsOf(hosted)).not.toHaveProperty('hooked')
    expect(await deliver(webhookSecret)).toBe(200)
    expect((await versionsOf(hosted)).hooked).toBeDefined()
  })

  test('the Studio’s tools publish there, and are never told the token', async () => {
    const step = smallFunnel('hooked')[0]
    await remote.lake.mutate([
      { create: { ...step, _id: `drafts.${step._id}`, heading: copy('Slept well?') } },
    ])
    const { drafts } = await hosted.admin.ok('GET /admin/publishing/drafts', { funnel: 'funnel-hooked' })
    await hosted.admin.ok('POST /admin/publishing/publications', {
      funnel: 'funnel-hooked',
      drafts: drafts.map(({ id, stamp }) => ({ id, stamp })),
    })
    expect(await headingIn(hosted, 'hooked')).toContain('Slept well?')
    expect(await hosted.admin.ok('GET /admin/content/store')).toEqual({
      role: 'administrator',
      sanity: { projectId, dataset: 'production', apiHost: sanity.origin },
    })
  })

  test('it starts and sells while Sanity is down, and catches up with no webhook', async () => {
    const assetId = await addFunnel(hosted, 'naps', 'teal')
    sanity.isDown = true
    await restartHosted({ SANITY_POLL_SECONDS: '1' })
    expect(await hosted.client().ok('GET /health')).toMatchObject({ status: 'ok' })
    const media = await hosted.context.content.media(`/media/${assetId.slice(6, -4)}.png`)
    expect([media.contentType, media.bytes]).toEqual(['image/png', await picture('teal')])
    const { browser, email } = await registered(hosted)
    await pay(browser, email)
    expect((await browser.ok('GET /profile')).subscriptions).toHaveLength(1)
    expect((await hosted.admin.call('GET /admin/publishing/pending')).error.message).toMatch(
      /^Sanity cannot be reached/,
    )
    expect(hosted.log()).not.toContain(sanityToken)

    sanity.isDown = false
    await hosted.context.content.refresh()
    await remote.lake.mutate([reword('step-naps-sleep', 'Caught up?')], { author: 'editor' })
    await expect.poll(() => headingIn(hosted, 'naps'), { timeout: 30_000 }).toContain('Caught up?')
  })

  test('a later start adds a missing interface text, and brings back nothing that was deleted', async () => {
    const keys = () => remote.lake.query('*[_id == "strings-account"][0].entries[].key')
    const before = await keys()
    await remote.lake.mutate([
      { patch: { id: 'strings-account', unset: ['entries[0]'] } },
      { delete: { id: 'funnel-showcase' } },
    ])
    await restartHosted()
    expect(await versionsOf(hosted)).toHaveProperty('adhd')
    expect(await versionsOf(hosted)).not.toHaveProperty('showcase')
    expect(await keys()).toEqual([...before.slice(1), before[0]])
  })
})

describe('moving everything', () => {
  test('into a new installation takes the starter’s place, with the same version hashes, drafts and pictures', async () => {
    await edit(hosted, [
      { create: { ...smallFunnel('naps')[1], _id: 'drafts.step-naps-naps', heading: copy('Unfinished') } },
    ])
    writeFileSync(inFolder('all.tar.gz'), await exported(hosted))
    const before = await revisionsOf(local)

    const unasked = await run(importContent, inFolder('all.tar.gz'), {})
    expect(unasked).toMatchObject({ exitCode: 1, output: expect.stringContaining('add --replace') })
    expect((await imported(local, readFileSync(inFolder('all.tar.gz')))).status).toBe(409)
    expect(await revisionsOf(local)).toEqual(before)

    const { output, exitCode } = await run(importContent, inFolder('all.tar.gz'), {
      replace: true,
      json: true,
    })
    expect([exitCode, JSON.parse(output)]).toMatchObject([
      0,
      { imported: true, replacesStarter: true, newAssets: 1 },
    ])
    expect(await versionsOf(local)).toEqual(await versionsOf(hosted))
    expect(await contentIn(local)).toEqual(await contentIn(hosted))
    expect(await local.context.store.query('count(*[originalFilename == "naps.png"])')).toBe(1)
  })

  test('into an empty dataset gives the same version hashes, and a failure half way leaves it empty', async () => {
    await addFunnel(local, 'rest', 'orange')
    // More than Sanity takes in one write, whatever the starter's size.
    const ballast = [1, 2, 3].map((number) => ({
      create: { _id: `note-${number}`, _type: 'note', text: 'x'.repeat(1_400_000) },
    }))
    await edit(local, [reword('step-naps-sleep', 'Moved back?'), ...ballast])
    const { output } = await run(exportContent, { out: inFolder('back.tar.gz'), json: true })
    expect(JSON.parse(output).documents).toBe((await local.context.content.documents()).length)
    const archive = readFileSync(inFolder('back.tar.gz'))

    await emptyRemote()
    await hosted.context.content.refresh()
    expect(await headingIn(hosted, 'naps'), 'an empty dataset takes no funnel down').toContain('Caught up?')
    const empty = await revisionsOf(hosted)
    sanity.nextWrites.push(0, 503)
    expect((await imported(hosted, archive)).error.message).toMatch(/Sanity answered 503/)
    expect(await revisionsOf(hosted)).toEqual(empty)

    expect((await imported(hosted, archive)).data).toMatchObject({ imported: true, unchanged: 0 })
    expect(await versionsOf(hosted)).toEqual(await versionsOf(local))
    expect(await contentIn(hosted)).toEqual(await contentIn(local))
  })

  test('over edited content removes nothing unless asked to prune', async () => {
    await edit(local, [{ create: twinOf('rest', 'twin') }])
    const archive = readFileSync(inFolder('back.tar.gz'))
    expect((await imported(local, archive, 'replace=true')).data.changes).toEqual([])
    expect((await imported(local, archive, 'prune=true&dry_run=true')).data).toMatchObject({
      changes: [{ id: 'funnel-twin', kind: 'removed' }],
      affected: [{ funnelId: 'twin', effect: 'removed' }],
    })
    expect(
      (await imported(local, linesOf(smallFunnel('rest')), 'prune=true&replace=true')).error.message,
    ).toMatch(/whole site/)
  })
})

describe('moving one funnel', () => {
  test('shows its changes in words and names the other funnels, then changes nothing else', async () => {
    await edit(hosted, [
      reword('step-rest-sleep', 'Rested?'),
      reword('step-naps-sleep', 'Not for production'),
      { patch: { id: 'language-en', set: { title: 'Staging English' } } },
    ])
    writeFileSync(inFolder('rest.tar.gz'), await exported(hosted, 'funnel=rest'))
    const [before, revisions] = [await versionsOf(local), await revisionsOf(local)]

    const { output } = await run(importContent, inFolder('rest.tar.gz'), { dryRun: true })
    expect(output).toContain('Funnel rest: 0 to add, 1 to change, 0 to remove')
    expect(output).toContain('Heading (English): “How do you sleep?” → “Rested?”')
    expect(output).toContain('Also affected:\n  Sleep twin (twin) gets a new version')
    expect(output).toMatch(/stay as they are here.*Staging English/)
    expect(await revisionsOf(local)).toEqual(revisions)

    expect(await run(importContent, inFolder('rest.tar.gz'), { replace: true })).toMatchObject({
      exitCode: 0,
    })
    expect(await headingIn(local, 'rest')).toContain('Rested?')
    expect(await versionsOf(local)).toEqual({ ...before, rest: expect.any(String), twin: expect.any(String) })
  })

  test('is refused if the content has moved on since the list, or if it would break a funnel', async () => {
    const changed = (heading) =>
      linesOf(smallFunnel('rest').map((each, index) => (index === 0 ? { ...each, heading } : each)))
    const { stamp } = (await imported(local, changed(copy('Later')), 'funnel=rest&dry_run=true')).data
    await edit(local, [reword('step-rest-sleep', 'A colleague’s fix')])
    const revisions = await revisionsOf(local)
    expect(
      (await imported(local, changed(copy('Later')), `funnel=rest&replace=true&stamp=${stamp}`)).status,
    ).toBe(409)
    expect((await imported(local, changed([]), 'funnel=rest&replace=true')).error.message).toMatch(
      /It would break “Sleep rest”/,
    )
    expect((await imported(local, changed([]), 'funnel=other')).error.message).toMatch(
      /no published funnel with the id other. It has: rest/,
    )
    expect(await revisionsOf(local)).toEqual(revisions)
  })

  test('a copywriter can import words and no price, on either store', async () => {
    const tariff = smallFunnel('rest').find(({ _type }) => _type === 'tariff')
    const step = { ...smallFunnel('rest')[1], heading: copy('By a copywriter') }
    for (const site of [local, hosted]) {
      const { id } = await addMember(
        site.db,
        { name: 'Writer', email: 'writer@example.com', role: 'copywriter' },
        '',
      )
      const headers = { cookie: `${staffCookie}=${await startSession(site.db, id)}` }
      const revisions = await revisionsOf(site)
      const refused = await imported(
        site,
        linesOf([step, { ...tariff, introPrice: 1 }]),
        'replace=true',
        headers,
      )
      expect([refused.status, refused.error.message]).toEqual([
        403,
        expect.stringContaining('can change prices'),
      ])
      expect(await revisionsOf(site)).toEqual(revisions)
      expect((await imported(site, linesOf([step, tariff]), 'replace=true', headers)).status).toBe(200)
      expect(await headingIn(site, 'rest')).toContain('By a copywriter')
    }
  })
})

describe('archives', () => {
  test('Sanity’s own importer reads ours, and we read what its exporter writes', async () => {
    await emptyRemote('true')
    const client = createClient({
      apiHost: sanity.origin,
      useProjectHostname: false,
      projectId,
      dataset: 'production',
      token: sanityToken,
      apiVersion: '2025-02-19',
      useCdn: false,
    })
    const { numDocs } = await sanityImport(Readable.from([await exported(local, 'funnel=rest')]), { client })
    await exportDataset({ client, dataset: 'production', outputPath: inFolder('theirs.tar.gz') })
    const archive = readFileSync(inFolder('theirs.tar.gz'))
    expect(numDocs).toBe(smallFunnel('rest').length + 1)
    expect((await imported(local, archive, 'dry_run=true')).data).toMatchObject({
      changes: [],
      unchanged: numDocs,
    })

    await emptyRemote('true')
    expect((await imported(hosted, archive)).data).toMatchObject({ imported: true, newAssets: 1 })
  })

  test('a damaged one changes nothing and names the line', async () => {
    const unpacked = inFolder('unpacked')
    mkdirSync(unpacked)
    execFileSync('tar', ['-xzf', inFolder('rest.tar.gz'), '-C', unpacked, '--strip-components=1'])
    const data = path.join(unpacked, 'data.ndjson')
    const lines = readFileSync(data, 'utf8').trimEnd().split('\n')
    const revisions = await revisionsOf(local)
    const attempt = () => run(importContent, unpacked, { replace: true })

    writeFileSync(data, lines.with(3, lines[3].slice(0, 40)).join('\n'))
    await expect(attempt()).rejects.toThrow(/^Nothing was imported. Line 4 of data.ndjson is not valid JSON/)

    writeFileSync(data, lines.join('\n').replaceAll('"_ref":"set-rest"', '"_ref":"set-gone"'))
    await expect(attempt()).rejects.toThrow(/Line 1 of data.ndjson \(funnel-rest\) refers to set-gone/)

    // The store refuses the second picture only as it is uploaded.
    writeFileSync(data, lines.join('\n'))
    rmSync(path.join(unpacked, 'funnelwright.json'))
    writeFileSync(path.join(unpacked, 'images/a.png'), await picture('pink'))
    writeFileSync(
      path.join(unpacked, 'images/b.svg'),
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>',
    )
    await expect(attempt()).rejects.toThrow(/^Nothing was imported. b.svg: /)
    expect(await revisionsOf(local)).toEqual(revisions)
  })

  test('an export that breaks off saves nothing', async () => {
    const assets = vi.spyOn(local.context.store, 'assets').mockResolvedValue(new Map())
    await expect(run(exportContent, { out: inFolder('broken.tar.gz'), funnel: 'rest' })).rejects.toThrow(
      /broke off|No server answers/,
    )
    assets.mockRestore()
    expect(existsSync(inFolder('broken.tar.gz'))).toBe(false)
    await expect(run(exportContent, { out: inFolder('no/such.tar.gz'), funnel: 'rest' })).rejects.toThrow(
      /cannot be written/,
    )
  })
})

test('an installation that moves to an empty dataset brings its own content, and no starter', async () => {
  await emptyRemote('true')
  await remote.lake.importImages(starterImages())
  const [versions, content] = [await versionsOf(local), await contentIn(local)]
  await hosted.close()
  hosted = await startHostedSite(local.connection, sanity.env)
  expect(await contentIn(hosted)).toEqual(content)
  expect(await versionsOf(hosted)).toEqual(versions)
  expect(hosted.log()).toBe('')
})
