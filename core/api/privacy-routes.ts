import { z } from 'zod'
import { emailAddress } from './account-fields.ts'
import type { Routes } from './route.ts'

const password = z.string().max(1000)

export const privacyRoutes = {
  'POST /profile/email/request': {
    summary:
      'Mails a link to a new address. 408001 until the account has a password, 401061 when the address has an account.',
    access: 'buyer',
    input: z.object({ email: emailAddress, language: z.string().max(20).optional() }),
    output: z.object({}),
  },
  'POST /profile/email/confirm': {
    summary:
      'Moves the account to the new address, given the mailed token and the password. Ends every session and starts a new one.',
    access: 'public',
    input: z.object({ token: z.string().min(1).max(200), password }),
    output: z.object({ email: z.string(), refreshToken: z.string() }),
  },
  'GET /profile/export': {
    summary: 'Everything that is stored about the buyer, by subject.',
    access: 'buyer',
    input: z.object({}),
    output: z.object({ exported_at: z.iso.datetime() }).catchall(z.unknown()),
  },
  'POST /profile/erase': {
    summary:
      'Ends every subscription at once and erases the account. It needs the password, if one is set. The account’s sessions then get 401011.',
    access: 'buyer',
    input: z.object({ confirm: z.literal(true, 'must be true'), password: password.optional() }),
    output: z.object({ kept: z.array(z.string()).describe('The records that remain, and why.') }),
  },
} satisfies Routes
