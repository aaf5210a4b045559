import type { StarterDocument } from '../build/parts.ts'
import { line, longText } from '../build/text.ts'
import type { StarterMail } from '../mails.ts'

export const mailDocument = (kind: string, mail: StarterMail): StarterDocument => ({
  _id: `mail-${kind}`,
  _type: 'mailTemplate',
  kind,
  subject: line(mail.subject),
  heading: line(mail.heading),
  body: longText(mail.body.join('\n')),
  buttonText: line(mail.buttonText),
})
