import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'

const account = { user: 'mailer@example.com', pass: 'p@ss:w/rd%' }

/**
 * A mail server on loopback that wants a login. `certificate` turns on STARTTLS, or with `secure` TLS from
 * the first byte. `refusals` maps a recipient to the replies that it gets before it is accepted.
 */
export async function startSmtpServer({
  certificate,
  secure = false,
}: { certificate?: object; secure?: boolean } = {}) {
  const received = []
  const refusals = new Map()
  const tried = []
  const refusal = (reply) => Object.assign(new Error(reply.text), { responseCode: reply.code })
  const nextRefusal = (to, stage) =>
    (refusals.get(to)?.[0]?.stage ?? 'recipient') === stage && refusals.get(to)?.shift()

  const server = new SMTPServer({
    ...certificate,
    secure,
    logger: false,
    closeTimeout: 100,
    disableReverseLookup: true,
    allowInsecureAuth: !certificate,
    disabledCommands: certificate ? [] : ['STARTTLS'],
    onAuth({ username, password }, _session, done) {
      const isKnown = username === account.user && password === account.pass
      done(isKnown ? null : refusal({ code: 535, text: 'Wrong password' }), { user: username })
    },
    onRcptTo({ address }, _session, done) {
      tried.push(address)
      const reply = nextRefusal(address, 'recipient')
      done(reply ? refusal(reply) : null)
    },
    onData(stream, session, done) {
      simpleParser(stream, (error, mail) => {
        if (error) return done(error)
        const recipients = session.envelope.rcptTo.map(({ address }) => address)
        const reply = nextRefusal(recipients[0], 'message')
        received.push({ ...mail, recipients, encrypted: session.secure, accepted: !reply })
        done(reply ? refusal(reply) : null)
      })
    },
  })
  // A client that rejects the certificate hangs up mid-handshake.
  server.on('error', () => {})
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const login = `${encodeURIComponent(account.user)}:${encodeURIComponent(account.pass)}`
  return {
    /** The settings that send mail here. */
    env: {
      SMTP_URL: `${secure ? 'smtps' : 'smtp'}://${login}@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'hello@example.com',
    },
    refusals,
    tried,
    received,
    /** Accepted mails as mailparser reads them, oldest first. */
    mailsTo: (to) => received.filter(({ accepted, recipients }) => accepted && recipients.includes(to)),
    close: () => new Promise((resolve) => server.close(resolve)),
  }
}
