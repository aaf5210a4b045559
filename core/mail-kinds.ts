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

const reminderPlaceholders = ['product', 'amount', 'period', 'date', 'cancelBy', 'cancelUrl'] as const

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
  confirmAddress: {
    title: 'Confirm a new address',
    description: 'Sent to the new address when a buyer asks to change theirs.',
    placeholders: ['hours'],
    hasButton: true,
  },
  addressChanged: {
    title: 'Address changed',
    description: 'Sent to the old address when an account moves to a new one.',
    placeholders: ['newEmail'],
    hasButton: false,
  },
  accountErased: {
    title: 'Account erased',
    description: 'The last mail to someone whose account has been erased.',
    placeholders: [],
    hasButton: false,
  },
  access: {
    title: 'Access after a purchase',
    description: 'Sent when a subscription starts. The button signs the buyer in.',
    placeholders: ['product', 'terms', 'days', 'cancelUrl'],
    hasButton: true,
  },
  receipt: {
    title: 'Receipt',
    description: 'Sent for every payment. The button leads to the account.',
    placeholders: [
      'product',
      'amount',
      'tax',
      'taxRate',
      'date',
      'number',
      'paidWith',
      'seller',
      'address',
      'terms',
      'cancelUrl',
    ],
    hasButton: true,
  },
  paymentFailed: {
    title: 'Failed payment',
    description: 'Sent when a renewal is declined. The date is when access ends if nothing is paid.',
    placeholders: ['product', 'amount', 'date', 'cancelUrl'],
    hasButton: true,
  },
  endedUnpaid: {
    title: 'Ended unpaid',
    description: 'Sent when a subscription ends because its renewal could not be collected.',
    placeholders: ['product'],
    hasButton: false,
  },
  cancellation: {
    title: 'Cancellation',
    description: 'Sent when a subscription is cancelled and nothing more will be charged.',
    placeholders: ['product', 'receivedAt', 'date'],
    hasButton: true,
  },
  lateCancellation: {
    title: 'Cancellation with a last renewal',
    description: 'Sent when a subscription is cancelled with less notice than the region asks.',
    placeholders: ['product', 'receivedAt', 'date', 'amount', 'renewalDate'],
    hasButton: true,
  },
  cancelLink: {
    title: 'Link to cancel',
    description: 'Sent when someone asks to cancel without signing in.',
    placeholders: ['hours'],
    hasButton: true,
  },
  resumeLink: {
    title: 'Link to continue a checkout',
    description: 'Sent when a visitor asks to finish their purchase in another browser.',
    placeholders: ['hours'],
    hasButton: true,
  },
  trialReminder: {
    title: 'Trial ending',
    description: 'Sent 7 days before a trial ends, or as it starts if it is no longer than that.',
    placeholders: reminderPlaceholders,
    hasButton: true,
  },
  priceReminder: {
    title: 'Introductory price ending',
    description: 'Sent 7 days before a subscription first renews at another price.',
    placeholders: reminderPlaceholders,
    hasButton: true,
  },
  renewalReminder: {
    title: 'Renewal coming',
    description: 'Sent 20 days before a plan of more than 180 days renews.',
    placeholders: reminderPlaceholders,
    hasButton: true,
  },
  yearlyReminder: {
    title: 'Yearly reminder',
    description: 'Sent once a year to subscribers in the US whose plan renews more often than that.',
    placeholders: reminderPlaceholders,
    hasButton: true,
  },
  checkoutReminder: {
    title: 'Unfinished checkout',
    description:
      'Sent once to a visitor who opted in to mail, opened the checkout and did not pay. A link to unsubscribe is added below it.',
    placeholders: ['product', 'hours'],
    hasButton: true,
  },
  refund: {
    title: 'Refund',
    description: 'Sent when money has gone back to a buyer and their access stays as it was.',
    placeholders: ['product', 'amount', 'number', 'paidWith'],
    hasButton: false,
  },
  refundEnded: {
    title: 'Refund that ends a plan',
    description: 'Sent when the payment for the current period is refunded in full, which ends the plan.',
    placeholders: ['product', 'amount', 'number', 'paidWith'],
    hasButton: false,
  },
  freeDays: {
    title: 'Free days',
    description: 'Sent when support grants free days. The date is when the paid time now ends.',
    placeholders: ['product', 'days', 'date', 'cancelUrl'],
    hasButton: true,
  },
  withdrawalLink: {
    title: 'Link to withdraw',
    description: 'Sent when someone asks to withdraw from a purchase without signing in.',
    placeholders: ['hours'],
    hasButton: true,
  },
  withdrawal: {
    title: 'Withdrawal',
    description: 'Sent as soon as a buyer has withdrawn, with the time that it was received.',
    placeholders: ['product', 'receivedAt', 'amount'],
    hasButton: false,
  },
  priceConsent: {
    title: 'Consent to a higher price',
    description:
      'Sent 14 and 3 days before a higher price that the buyer’s region lets us charge only if they agree.',
    placeholders: ['product', 'amount', 'period', 'date'],
    hasButton: true,
  },
  priceAgreed: {
    title: 'Higher price agreed',
    description: 'Sent when a buyer has agreed to a higher price.',
    placeholders: ['product', 'receivedAt', 'amount', 'period', 'date', 'cancelUrl'],
    hasButton: true,
  },
} as const satisfies Record<string, MailKindDefinition>

export type MailKind = keyof typeof mailKinds
export type MailValues<Kind extends MailKind> = Record<
  (typeof mailKinds)[Kind]['placeholders'][number],
  string
>
