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
}

export interface MailTransport {
  /** Resolves once the mail is accepted. A rejection is tried again later. */
  send(mail: OutgoingMail): Promise<void>
}
