export interface OutgoingMail {
  /** The same on every attempt, so that a transport can drop a repeat. */
  id: string
  kind: string
  to: string
  senderName: string
  replyTo: string
  subject: string
  text: string
  html: string
  /** Takes a mail program's one-click POST (RFC 8058). */
  unsubscribeUrl?: string
}

export interface MailTransport {
  /** Resolves once the mail is accepted. Any rejection but a `MailRefused` is tried again later. */
  send(mail: OutgoingMail): Promise<void>
}

/** This mail will never be accepted, so trying again would only harm the sender's reputation. */
export class MailRefused extends Error {}
