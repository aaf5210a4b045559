export interface MailKindDefinition {
  /** For editors. */
  title: string
  /** When it is sent, for editors. */
  description: string
  /** What its template may use besides `commonMailPlaceholders`. */
  placeholders: readonly string[]
  /** It carries a link, so its template needs a button text. */
  hasButton: boolean
}

export const commonMailPlaceholders = ['brand', 'app', 'supportEmail', 'email'] as const

export const mailKinds = {
  signIn: {
    title: 'Sign-in link',
    description: 'Sent when someone asks for a link to sign in with.',
    placeholders: ['days'],
    hasButton: true,
  },
  recovery: {
    title: 'Password recovery',
    description: 'Sent when someone has forgotten their password.',
    placeholders: ['minutes'],
    hasButton: true,
  },
  passwordChanged: {
    title: 'Password changed',
    description: 'Sent when a password is replaced. The button leads to password recovery.',
    placeholders: [],
    hasButton: true,
  },
} as const satisfies Record<string, MailKindDefinition>

export type MailKind = keyof typeof mailKinds
export type MailValues<Kind extends MailKind> = Record<
  (typeof mailKinds)[Kind]['placeholders'][number],
  string
>
