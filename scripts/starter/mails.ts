import type { MailKind } from '#core/mail-kinds.ts'

export interface StarterMail {
  subject: string
  heading: string
  /** Paragraphs, with `**bold**`. */
  body: string[]
  buttonText?: string
}

export const starterMails: Record<MailKind, StarterMail> = {
  signIn: {
    subject: 'Your link to sign in to {{brand}}',
    heading: 'Sign in with one tap',
    body: [
      'Here is the link you asked for. It signs you in to {{brand}} as **{{email}}**.',
      'It works once, within {{days}} days. If you did not ask for it, you can ignore this message.',
    ],
    buttonText: 'Sign in',
  },
  recovery: {
    subject: 'Reset your {{brand}} password',
    heading: 'Choose a new password',
    body: [
      'We were asked to reset the password for **{{email}}**. The link below works once, within {{minutes}} minutes.',
      'If that was not you, ignore this message and your password stays as it is.',
    ],
    buttonText: 'Choose a new password',
  },
  passwordChanged: {
    subject: 'Your {{brand}} password was changed',
    heading: 'Your password was changed',
    body: [
      'The password for **{{email}}** has just been changed, and your other devices were signed out.',
      'If that was you, there is nothing more to do. If not, reset it now and write to {{supportEmail}}.',
    ],
    buttonText: 'Reset my password',
  },
}
