import { z } from 'zod'
import { normaliseEmail } from '../validation.ts'
import type { Routes } from './route.ts'

const sandbox = { keyless: true, sandboxOnly: true } as const
const orderId = z.string().min(1).max(100)
const address = z.string().min(1).max(300).transform(normaliseEmail)

const payment = z.object({
  order_id: z.string(),
  /** On `challenge`, show the 3-D Secure dialog. On `pending`, poll the order's status. */
  status: z.enum(['paid', 'declined', 'challenge', 'pending']),
  decline_code: z.string().optional(),
})

export type SandboxPayment = z.infer<typeof payment>

export const sandboxRoutes = {
  // The card form and the Apple Pay sheet both call this, with a number from core/billing/test-cards.ts.
  // After a 500 or no answer the money may have been taken: poll the order's status. A declined order can
  // be paid again. 400001: the order was replaced or has expired. 911004: another order was paid.
  'POST /sandbox/pay': {
    ...sandbox,
    summary: 'Pays an order with a test card.',
    access: 'public',
    input: z.object({
      order_id: orderId,
      card: z
        .string()
        .max(40)
        .transform((typed) => typed.replaceAll(' ', ''))
        .pipe(z.string().regex(/^\d{12,19}$/, { error: 'must be 12 to 19 digits' })),
    }),
    output: payment,
  },
  'POST /sandbox/challenge': {
    ...sandbox,
    summary: "Answers an order's 3-D Secure challenge. Failing it declines with 2.06.",
    access: 'public',
    input: z.object({ order_id: orderId, passed: z.boolean() }),
    output: payment,
  },
  'GET /sandbox/charges': {
    ...sandbox,
    summary: 'What the sandbox provider really took from an address, oldest first.',
    access: 'admin',
    input: z.object({ email: address }),
    output: z.array(
      z.object({
        amount: z.int(),
        currency: z.string(),
        at: z.iso.datetime(),
        status: z.enum(['paid', 'declined', 'refunded']),
      }),
    ),
  },
  'GET /sandbox/mail': {
    ...sandbox,
    summary: 'The mails to an address, or to anyone, newest first.',
    access: 'admin',
    input: z.object({ to: address.optional() }),
    output: z.array(z.object({ to: z.string(), subject: z.string(), text: z.string(), html: z.string() })),
  },
  'POST /sandbox/clock': {
    ...sandbox,
    summary: "Moves the server's clock forward, running each job that falls due on the way.",
    access: 'admin',
    input: z.object({ now: z.iso.datetime({ offset: true }) }),
    output: z.object({ now: z.iso.datetime() }),
  },
} satisfies Routes
