import { randomUUID } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { copyFonts } from '#scripts/build/copy-fonts.ts'
import { pdfLayout, pdfText } from '#tests/support/pdf.ts'
import { startTestApi } from '#tests/support/test-api.ts'
import { pay, registered } from './buyers.ts'

let api, owner, iq
const claimed = { test_id: 'iq', score: 118, correct_answers: 21 }

async function subscriber(name?: string) {
  const { browser, email } = await registered(api, { metadata: { name } })
  await pay(browser, email)
  return browser
}

const send = async (client, type, result) =>
  (await client.ok(`POST /web/${type}-tests/report`, { timestamp: randomUUID(), ...result })).id

async function sendRanked(type, agreesWith: (category: string, index: number) => boolean) {
  const [{ id, config }] = await owner.ok(`GET /web/${type}-tests`)
  const answers = config.steps.map((step, index) => ({
    stepId: step.id,
    value: step.options[agreesWith(step.answerKey, index) ? 0 : 1].id,
  }))
  return send(owner, type, { test_id: id, answers })
}

/** As a link in a browser does: the cookies, and none of the API's headers. */
async function open(client, path) {
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ')
  const response = await api.app.request(
    `http://localhost:3000${path}`,
    { headers: { cookie } },
    { incoming: { socket: { remoteAddress: '192.0.2.1' } } },
  )
  const bytes = Buffer.from(await response.arrayBuffer())
  const { status, headers } = response
  return { status, headers, bytes, error: response.ok ? undefined : JSON.parse(bytes.toString()).error }
}

const reportAt = (id, type = 'iq') => `/api/web/${type}-tests/report/${id}/pdf`
const certificateAt = (id) => `/api/web/iq-tests/certificate/${id}/pdf`
const textAt = async (path, client = owner) => pdfText((await open(client, path)).bytes)
const rename = (id, name) => owner.ok(`POST /profile/reports/${id}/holder`, { name })
const unspaced = (text) => text.replace(/\s/g, '')

beforeAll(async () => {
  await copyFonts()
  api = await startTestApi({ now: '2030-01-15T23:00:00Z' })
  owner = await subscriber('Ada Example')
  iq = await send(owner, 'iq', claimed)
}, 120_000)
afterAll(() => api.close())

describe('a report’s PDF', { timeout: 60_000 }, () => {
  it('holds the IQ score, its band, its percentile, the date and the disclaimer', async () => {
    const { headers, bytes } = await open(owner, reportAt(iq))
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/pdf',
      'cache-control': 'private, no-store',
      'content-disposition': 'attachment; filename="iq-report-2030-01-15.pdf"',
    })
    const text = await pdfText(bytes)
    expect(text).toContain('Your IQ 118 High average Higher than about 88%')
    expect(text).toContain('Right answers 21 of 30')
    expect(text).toContain('Prepared for Ada Example')
    expect(text).toContain('January 15, 2030')
    expect(text).toContain('not a diagnosis')
    expect(text).not.toMatch(/reports\.|\{\{/)
  })

  it('marks a self-reported result on the report and the certificate, and no other', async () => {
    const scored = await send(owner, 'iq', { test_id: 'iq', answers: {} })
    for (const at of [reportAt, certificateAt]) {
      expect(await textAt(at(iq))).toContain('Self-reported')
      expect(await textAt(at(scored))).not.toContain('Self-reported')
    }
  })

  it('is dated in the reader’s time zone', async () => {
    expect(await textAt(`${reportAt(iq)}?time_zone=Asia/Tokyo`)).toContain('January 16, 2030')
    expect((await open(owner, `${reportAt(iq)}?time_zone=Atlantis`)).error.message).toContain('time_zone')
  })

  it.each(['intelligence', 'archetype'])('holds every outcome of the %s test, in order', async (type) => {
    const id = await sendRanked(type, (_, index) => (index * index) % 7 < 3)
    const { outcomes } = await owner.ok(`GET /profile/reports/${id}`)
    const text = await textAt(reportAt(id, type))
    expect(text).toContain(`Your top result ${outcomes[0].name}`)
    expect(text).toMatch(
      new RegExp(outcomes.map(({ name, percent }) => `${name} ${percent}%`).join(' \\d+ ')),
    )
    for (const { description, strengths, blind_spots, what_to_try } of outcomes) {
      for (const part of [description, ...strengths, ...blind_spots, ...what_to_try]) {
        expect(unspaced(text)).toContain(unspaced(part))
      }
    }
  })

  it('names no lead when no statement was agreed with, and names a tie', async () => {
    const none = await textAt(reportAt(await sendRanked('archetype', () => false), 'archetype'))
    expect(none).toContain('No clear lead')
    expect(none).not.toContain('Your strongest sides')
    const tied = await sendRanked('archetype', (key) => key === 'the_creator' || key === 'the_caregiver')
    expect(await textAt(reportAt(tied, 'archetype'))).toContain('It shares first place with The Creator.')
  })
})

describe('the certificate', { timeout: 60_000 }, () => {
  const wordy =
    'Maria Guadalupe Esperanza Wilhelmina de los Santos Featherstonehaugh-Cholmondeley y Montenegro Silva'

  it.each([
    ['100 characters with spaces', wordy],
    ['100 characters with none', 'W'.repeat(100)],
    ['Japanese', '髙橋 さくら'],
    ['100 Japanese characters', '髙橋さくら'.repeat(20)],
    ['Korean', '김민준'],
    ['100 Korean characters', '남궁민준 '.repeat(19) + '남궁민준이'],
    ['Polish', 'Żaneta Łucja Źdźbło-Świętosławska'],
    ['the plain letters of an earlier name’s accents', 'Zoe Sz'],
    ['markup', '<b>{{brand}}</b> $t(reports.you)'],
  ])('fits a name of %s', async (_, name) => {
    const id = await send(owner, 'iq', claimed)
    await rename(id, name)
    const { pages, width, pieces } = await pdfLayout((await open(owner, certificateAt(id))).bytes)
    const above = pieces.findIndex(({ text }) => text === 'Awarded to')
    const below = pieces.findIndex(({ text }) => text.startsWith('who completed'))
    const printed = pieces.slice(above + 1, below)
    const left = Math.min(...printed.map((piece) => piece.left))
    const right = Math.max(...printed.map((piece) => piece.right))

    expect(pages).toBe(1)
    expect(unspaced(printed.map(({ text }) => text).join(''))).toBe(unspaced(name))
    // The border's inner line is 52 points from the edge.
    expect(left).toBeGreaterThan(80)
    expect(right).toBeLessThan(width - 80)
    expect(Math.abs(left - (width - right))).toBeLessThan(6)
    for (const { top, bottom, size } of printed) {
      expect(top).toBeGreaterThan(pieces[above].bottom)
      expect(bottom).toBeLessThan(pieces[below].top)
      expect(size).toBeGreaterThanOrEqual(14)
    }
  })

  it('holds the score, the date and the disclaimer, and leaves the line empty without a name', async () => {
    const nameless = await subscriber()
    const id = await send(nameless, 'iq', claimed)
    const text = await textAt(certificateAt(id), nameless)
    expect(text).toContain(
      'Certificate OF ACHIEVEMENT Awarded to who completed the IQ test with a score of 118',
    )
    expect(text).toContain('High average January 15, 2030 Date of the test IQ 118 Mindlark Issued by')
    expect(text).toContain(`Certificate no. ${id}`)
    expect(text).toContain('not a diagnosis')
  })

  it('leaves out emoji, and refuses a script that it cannot print', async () => {
    const id = await send(owner, 'iq', claimed)
    await rename(id, 'Ada 🎉')
    expect(await textAt(certificateAt(id))).toContain('Awarded to Ada who')
    await rename(id, 'ليلى')
    expect((await open(owner, certificateAt(id))).error).toMatchObject({
      code: 400001,
      message: expect.stringContaining('Latin'),
    })
    expect(await textAt(reportAt(id))).not.toContain('Prepared for')
  })
})

describe('who gets a PDF', { timeout: 60_000 }, () => {
  const linkTo = async (client, id, kind = 'report') =>
    (await client.ok(`POST /profile/reports/${id}/file-link`, { kind })).path

  it('answers another buyer as if the report did not exist', async () => {
    const other = await subscriber()
    for (const at of [reportAt, certificateAt, (id) => reportAt(id, 'archetype')]) {
      const { status, error } = await open(other, at(iq))
      expect([status, error.code]).toEqual([404, 401062])
      expect((await open(other, at(randomUUID()))).error).toEqual(error)
      expect((await open(other, at('nonsense'))).error).toEqual(error)
    }
    await expect(linkTo(other, iq)).rejects.toThrow('401062')
  })

  it('needs a session, a subscription and the right type', async () => {
    expect((await open(api.client(), reportAt(iq))).error.code).toBe(401020)
    const { browser } = await registered(api)
    const unpaid = await send(browser, 'iq', claimed)
    for (const at of [reportAt, certificateAt])
      expect((await open(browser, at(unpaid))).error.code).toBe(408001)
    expect((await open(owner, reportAt(iq, 'archetype'))).status).toBe(404)
    expect((await open(owner, certificateAt(await sendRanked('archetype', () => true)))).status).toBe(404)
  })

  it('opens a file link with no cookie, until sign-out or for ten minutes', async () => {
    const buyer = await subscriber('Bo')
    const id = await send(buyer, 'iq', claimed)
    const elsewhere = api.client()
    const link = await linkTo(buyer, id, 'certificate')
    expect(await textAt(link, elsewhere)).toContain('Awarded to Bo')

    const [ownersTicket] = (await linkTo(owner, iq)).split('.')
    expect((await open(elsewhere, `${ownersTicket}.${link.split('.')[1]}`)).error.code).toBe(400007)

    await api.advance({ minutes: 10 })
    expect((await open(elsewhere, link)).error.code).toBe(400007)
    const next = await linkTo(buyer, id)
    await buyer.ok('GET /auth/logout')
    expect((await open(elsewhere, next)).error.code).toBe(400007)
  })
})

describe('an editor’s own test', { timeout: 60_000 }, () => {
  const write = (field, value) => (field[0].value = value)
  const texts = [
    'あなたはまわりのひとがなにをひつようとしているかにすぐきづくことができるひとです。'.repeat(3),
    '당신은 사람들이 무엇을 필요로 하는지 먼저 알아차립니다. '.repeat(3),
    'Zażółć gęślą jaźń. Größe, cœur, mañana, coração, perché, Türkçe ğış.',
  ]

  beforeAll(
    () =>
      api.publish((documents) => {
        const test = documents.find(({ _id }) => _id === 'test-iq')
        test.isIqScale = false
        write(test.scoreLabel, 'pattern score')
        const [first] = documents.find(({ _id }) => _id === 'test-archetype').categories
        write(first.description, texts[2])
        write(first.strengths, texts[0])
        write(first.whatToTry, texts[1])
      }),
    60_000,
  )

  it('has a scale of its own in place of the bell curve, and no certificate', async () => {
    const id = await send(owner, 'iq', claimed)
    const text = await textAt(reportAt(id))
    expect(text).toContain('Your pattern score 118')
    expect(text).toContain('on a scale from 0 to 145')
    expect(text).not.toMatch(/Percentile|IQ scale/)
    expect((await open(owner, certificateAt(id))).status).toBe(404)
  })

  it('keeps texts in every script whole and inside the margins', async () => {
    const { bytes } = await open(owner, reportAt(await sendRanked('archetype', () => true), 'archetype'))
    for (const text of texts) expect(unspaced(await pdfText(bytes))).toContain(unspaced(text))
    const { width, pieces } = await pdfLayout(bytes, 2)
    const japanese = pieces.filter(({ text }) => /\p{sc=Hiragana}/u.test(text))
    expect(japanese.length).toBeGreaterThan(3)
    // Strengths are the first of three columns.
    for (const { right } of japanese) expect(right).toBeLessThan(60 + (width - 120) / 3)
  })
})
