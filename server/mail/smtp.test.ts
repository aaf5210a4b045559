import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startSmtpServer } from '../../tests/stand-ins/smtp-server.ts'
import { createMailTransport } from './choose-transport.ts'
import { readMailSettings } from './settings.ts'
import { createSmtpTransport } from './smtp.ts'
import { MailRefused } from './transport.ts'

const to = 'buyer@example.com'
const mail = {
  id: 'id-1',
  kind: 'receipt',
  to,
  senderName: 'Brand, "Inc."',
  replyTo: 'help@example.com',
  subject: '領収書 ¥1,980',
  text: 'First\n.\nGrüße',
  html: '<p>Grüße</p>',
}

async function connect(serverOptions = {}, env = {}) {
  const server = await startSmtpServer(serverOptions)
  onTestFinished(server.close)
  const { smtp } = readMailSettings({ ...server.env, ...env }, 'live')
  const send = (fields = {}, settings = {}) =>
    createSmtpTransport({ ...smtp, ...settings }).send({ ...mail, ...fields })
  return { ...server, send }
}

const failureOf = (sending) =>
  sending.then(
    () => expect.unreachable('The mail was accepted.'),
    (error) => error,
  )

test('a mail arrives whole, with its sender, a stable id and one-click unsubscribe', async () => {
  const { send, received } = await connect()
  await send({ unsubscribeUrl: 'https://example.com/stop' })
  expect(received).toMatchObject([
    {
      recipients: [to],
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
      messageId: '<id-1@example.com>',
      from: { value: [{ name: mail.senderName, address: 'hello@example.com' }] },
      replyTo: { value: [{ address: 'help@example.com' }] },
    },
  ])
  expect(received[0].headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      'List-Unsubscribe: <https://example.com/stop>',
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    ]),
  )
})

test('no text can add a header or a recipient', async () => {
  const { send, received, tried } = await connect()
  const extra = '\r\nBcc: other@example.com\r\nX-Added: 1'
  await send({ subject: `Hi${extra}`, senderName: `Brand${extra}`, replyTo: `help@example.com${extra}` })
  expect([...received[0].headers.keys()].filter((name) => ['bcc', 'x-added'].includes(name))).toEqual([])
  for (const recipient of [to + extra, `${to}, other@example.com`, `a <${to}>`]) {
    expect(await failureOf(send({ to: recipient }))).toBeInstanceOf(MailRefused)
  }
  expect(tried).toEqual([to])
})

test.each([
  [550, '5.1.1 No such user', 'recipient', true],
  [554, '5.6.0 Message rejected', 'message', true],
  [450, '4.2.0 Greylisted', 'recipient', false],
  [451, '4.3.0 Try later', 'message', false],
  [554, '5.7.1 Relay access denied', 'recipient', false],
])('the reply %i %s to the %s is final: %s', async (code, text, stage, isFinal) => {
  const { send, refusals } = await connect()
  refusals.set(to, [{ code, text, stage }])
  const failure = await failureOf(send())
  expect([failure instanceof MailRefused, failure.message]).toEqual([isFinal, expect.stringContaining(text)])
})

test('a wrong password leaves the mail to be tried again', async () => {
  const { send } = await connect()
  const failure = await failureOf(send({}, { auth: { user: 'someone', pass: 'wrong' } }))
  expect([failure instanceof MailRefused, failure.responseCode]).toEqual([false, 535])
})

describe('encryption', () => {
  let folder, certificate, trusting
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'smtp-'))
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test'
    const files = '-addext subjectAltName=IP:127.0.0.1 -keyout key -out cert'
    execFileSync('openssl', `${request} ${files}`.split(' '), { cwd: folder, stdio: 'pipe' })
    certificate = { key: readFileSync(join(folder, 'key')), cert: readFileSync(join(folder, 'cert')) }
    trusting = { SMTP_TLS: 'required', SMTP_CA_FILE: join(folder, 'cert') }
  })
  afterAll(() => rmSync(folder, { recursive: true }))

  test.each([false, true])(
    'mail is encrypted, to a trusted certificate alone (smtps: %s)',
    async (secure) => {
      const { send, received } = await connect({ certificate, secure }, trusting)
      await expect(send({}, { ca: undefined })).rejects.toThrow(/self.signed/)
      await send()
      expect(received).toMatchObject([{ encrypted: true }])
    },
  )

  test('a server that offers no STARTTLS gets nothing', async () => {
    const { send, tried } = await connect({}, { SMTP_TLS: 'required' })
    await expect(send()).rejects.toThrow('STARTTLS')
    expect(tried).toEqual([])
  })
})

describe('settings', () => {
  const from = { MAIL_FROM: 'hello@example.com' }

  test('a server on another machine must offer TLS', () => {
    const { smtp } = readMailSettings({ ...from, SMTP_URL: 'smtp://a%40b:c@mail.example' }, 'live')
    expect(smtp).toMatchObject({ port: 587, tls: 'starttls', auth: { user: 'a@b', pass: 'c' } })
  })

  test.each([
    [{ SMTP_URL: 'smtp://mail.example' }, 'needs MAIL_FROM'],
    [{ ...from, SMTP_URL: 'mail.example:587' }, 'SMTP_URL must look like'],
    [{ ...from, SMTP_URL: 'smtp://a:p/w@mail.example' }, 'percent-encoded'],
    [{ ...from, SMTP_URL: 'smtp://a:b@mail.example', SMTP_TLS: 'off' }, 'unencrypted'],
    [{ MAIL_FROM: 'Brand <hello@example.com>' }, 'an address alone'],
  ])('%j is refused', (env, cause) => expect(() => readMailSettings(env, 'live')).toThrow(cause))

  test('live mode needs a mail server', () => {
    expect(() => createMailTransport({ mode: 'live', mail: {} })).toThrow('set SMTP_URL and MAIL_FROM')
  })
})
