import { eq } from 'drizzle-orm'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createJobRunner } from '#server/jobs/runner.ts'
import { queueMail } from '#server/mail/queue-mail.ts'
import { renderMail } from '#server/mail/render.ts'
import { mailOutbox } from '#server/mail/tables.ts'
import { loadClock } from '#server/sandbox/movable-clock.ts'
import { sandboxInbox } from '#server/sandbox/tables.ts'
import { startTestApi } from '../support/test-api.ts'
import { newAddress } from './buyers.ts'

let api
beforeAll(async () => {
  api = await startTestApi({ runJobs: true })
})
afterAll(() => api.close())

const signIn = (to, fields = {}) => ({
  kind: 'signIn',
  to,
  values: { days: '7' },
  link: '/link?token=t',
  ...fields,
})
const queue = (mail) => api.db.transaction((tx) => queueMail(api.context, tx, mail))
const inboxCount = (to) => api.db.$count(sandboxInbox, eq(sandboxInbox.recipient, to))
const outboxRow = async (to) =>
  (await api.db.select().from(mailOutbox).where(eq(mailOutbox.recipient, to)))[0]

function spyOnTransport() {
  const quiet = vi.spyOn(api.context.log, 'error').mockImplementation(() => {})
  const send = vi.spyOn(api.context.mailTransport, 'send')
  onTestFinished(() => [quiet, send].forEach((spy) => spy.mockRestore()))
  return send
}

describe('the outbox', () => {
  test('a mail goes out by itself once its transaction commits, and never if it rolls back', async () => {
    const [kept, dropped] = [newAddress(), newAddress()]
    const failing = api.db.transaction(async (tx) => {
      await queueMail(api.context, tx, signIn(dropped))
      throw new Error('rolled back')
    })
    await expect(failing).rejects.toThrow('rolled back')
    await queue(signIn(kept))
    await expect.poll(() => inboxCount(kept), { timeout: 20_000 }).toBe(1)
    expect(await api.mails(dropped)).toEqual([])
  })

  test('a repeated key sends one mail', async () => {
    const to = newAddress()
    await Promise.all([1, 2, 3].map(() => queue(signIn(to, { dedupeKey: to }))))
    expect(await api.mails(to)).toHaveLength(1)
  })

  test('a mail that fails is tried again later under the same id, and holds up no other', async () => {
    const send = spyOnTransport().mockRejectedValueOnce(new Error('The mail server is down.'))
    const [unlucky, next] = [newAddress(), newAddress()]
    await queue(signIn(unlucky))
    await queue(signIn(next))
    await api.settle()
    expect([await inboxCount(unlucky), await inboxCount(next)]).toEqual([0, 1])
    await api.advance({ minutes: 1 })
    expect(await inboxCount(unlucky)).toBe(1)
    expect(send.mock.calls[2][0].id).toBe(send.mock.calls[0][0].id)
  })

  test('after ten failures a mail is given up, with its cause kept and its link erased', async () => {
    spyOnTransport().mockRejectedValue(new Error('No such mailbox.'))
    const to = newAddress()
    await queue(signIn(to))
    await api.advance({ days: 10 })
    expect(await outboxRow(to)).toMatchObject({
      attempts: 10,
      sentAt: null,
      nextAttemptAt: null,
      link: null,
      lastError: 'Error: No such mailbox.',
    })
  })

  test("the inbox lists an address's mails newest first, whatever its case", async () => {
    const to = `tag+${newAddress()}`
    await queue(signIn(to))
    await queue({ kind: 'recovery', to, values: { minutes: '30' }, link: '/reset?token=t&id=1' })
    const { data } = await api.admin.call(`GET /sandbox/mail?to=${to.toUpperCase()}`)
    expect(data.map(({ kind }) => kind)).toEqual(['recovery', 'signIn'])
    expect(data[0]).toMatchObject({
      to,
      subject: expect.stringContaining(api.context.content.site().site.brand.name),
      text: expect.stringContaining('\nhttp://localhost:3000/reset?token=t&id=1\n'),
      html: expect.stringContaining('href="http://localhost:3000/reset?token=t&amp;id=1"'),
    })
    expect(data[0].text).not.toMatch(/\{\{|mail\.[a-z]+[A-Z]|mail\.help/)
  })
})

describe('rendering', () => {
  function render(template, values = {}) {
    const site = api.context.content.site()
    const content = {
      ...site,
      siteServer: {
        ...site.siteServer,
        mails: { any: { subject: 'S', heading: 'H', body: [], ...template } },
      },
    }
    return renderMail(content, api.context.settings, {
      id: '1',
      kind: 'any',
      recipient: 'a@example.com',
      values,
      link: null,
    })
  }

  test('a value stays text in the subject, the page and the plain part', () => {
    const value = '<img src=x>"{{brand}}\r\nBcc: b@example.com'
    const mail = render(
      {
        subject: 'Hi {{name}}',
        heading: '{{name}}',
        body: [{ style: 'normal', spans: [{ text: '{{name}}', bold: true }] }],
      },
      { name: value },
    )
    expect(mail.subject).toBe('Hi <img src=x>"{{brand}} Bcc: b@example.com')
    expect(mail.html).toContain('<strong>&lt;img src=x&gt;&quot;{{brand}}')
    expect(mail.html).not.toContain('<img src=x')
    expect(mail.text).toContain(value)
  })

  test('lists and links come out in both parts, and a script link is dropped', () => {
    const mail = render({
      body: [
        { style: 'number', spans: [{ text: 'Cancel', href: '/cancel' }] },
        { style: 'number', spans: [{ text: 'Run', href: 'javascript:alert(1)' }] },
      ],
    })
    expect(mail.text).toContain('1. Cancel (http://localhost:3000/cancel)\n\n2. Run\n')
    expect(mail.html.match(/<\/?(ol|li)\b/g)).toEqual(['<ol', '<li', '</li', '<li', '</li', '</ol'])
    expect(mail.html).not.toContain('javascript:')
  })
})

describe('the sandbox clock', () => {
  const inDays = (days) => new Date(api.now().getTime() + days * 86_400_000)

  test('it moves only forward, by ten years at most', async () => {
    const move = (now) => api.admin.call('POST /sandbox/clock', { now })
    const target = inDays(3).toISOString()
    expect([(await move(target)).data, (await move(target)).data]).toEqual([{ now: target }, { now: target }])
    expect((await move(inDays(-1))).error.message).toContain('only moves forward')
    expect((await move(inDays(4000))).error.message).toContain('more than 10 years')
    expect((await move('tomorrow')).error.message).toContain('now')
    expect(api.now().toISOString()).toBe(target)
  })

  test('its offset survives a restart, and live mode ignores it', async () => {
    const target = inDays(40)
    await api.moveClock(target)
    await api.restart()
    expect(api.now()).toEqual(target)
    expect((await loadClock(api.db, { mode: 'live' }, () => 1000)).now()).toEqual(new Date(1000))
  })

  async function runnerWith(dueWork) {
    await api.settle()
    const { context, connection } = api
    const registry = { jobs: [], dueWork }
    const runner = await createJobRunner({ ...context, connection, registry, getContext: () => context })
    onTestFinished(runner.stop)
    return runner
  }

  test('work runs in order, each piece at its own time, and work that never gets done is reported', async () => {
    const ran = []
    const january = (day) => new Date(Date.UTC(2031, 0, day))
    const workOn = (name, days) => ({
      name,
      nextDueAt: async () => (days.length > 0 ? january(days[0]) : undefined),
      async runDue({ clock }) {
        ran.push([name, clock.now()])
        days.shift()
      },
    })
    const stuck = { name: 'stuck', nextDueAt: async () => january(25), runDue: async () => {} }
    const { jobs } = await runnerWith([workOn('a', [3, 9, 21]), workOn('b', [2, 5, 20]), stuck])
    await jobs.advanceClock(january(20))
    expect(ran).toEqual([
      ['b', january(2)],
      ['a', january(3)],
      ['b', january(5)],
      ['a', january(9)],
      ['b', january(20)],
    ])
    await expect(jobs.advanceClock(january(30))).rejects.toThrow('stuck stays due')
  })
})
