import type { MailKind } from '#core/mail-kinds.ts'

export interface StarterMail {
  subject: string
  heading: string
  /** Paragraphs, with `**bold**`. */
  body: string[]
  buttonText?: string
}

const howToStop =
  'To keep it, there is nothing to do. To stop, cancel before {{cancelBy}}, in your account or without signing in at {{cancelUrl}}'
const refunded =
  'We have refunded **{{amount}}** of your payment for **{{product}}** (receipt {{number}}). It goes back to {{paidWith}}, and can take up to 10 working days to show.'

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
  confirmAddress: {
    subject: 'Confirm your new address for {{brand}}',
    heading: 'Confirm your new address',
    body: [
      'We were asked to move a {{brand}} account to **{{email}}**. Open the link below and enter your password to confirm. It works once, within {{hours}} hours.',
      'If you did not ask for this, ignore this message and nothing changes.',
    ],
    buttonText: 'Confirm this address',
  },
  addressChanged: {
    subject: 'Your {{brand}} address was changed',
    heading: 'Your address was changed',
    body: [
      'Your account has moved from {{email}} to **{{newEmail}}**. Sign in with the new address from now on.',
      'If that was not you, write to {{supportEmail}} straight away.',
    ],
  },
  accountErased: {
    subject: 'Your {{brand}} account has been erased',
    heading: 'Your account has been erased',
    body: [
      'We have erased your account, with your answers and results. Any subscription has ended, and you will not be charged again.',
      'We keep the records of your payments and of the terms you agreed to, without your name or address. This is our last message.',
    ],
  },
  access: {
    subject: 'Your access to {{app}} is ready',
    heading: 'Welcome to {{brand}}',
    body: [
      'Your plan has started: **{{product}}**. The button below signs you in as {{email}} and takes you to the app. It works once, within {{days}} days.',
      '{{terms}}',
      'You can cancel in your account, or without signing in at {{cancelUrl}}',
    ],
    buttonText: 'Open my plan',
  },
  receipt: {
    subject: 'Your {{brand}} receipt for {{amount}}',
    heading: 'Thank you for your payment',
    body: [
      'You paid **{{amount}}** for **{{product}}** on {{date}}, with {{paidWith}}. That includes {{tax}} of tax ({{taxRate}}).',
      '{{terms}}',
      'You can cancel a subscription in your account, or without signing in at {{cancelUrl}}',
      'Receipt {{number}}, from {{seller}}, {{address}}',
    ],
    buttonText: 'View my account',
  },
  paymentFailed: {
    subject: 'We could not renew your {{brand}} plan',
    heading: 'Your payment did not go through',
    body: [
      'The payment of **{{amount}}** for **{{product}}** was declined.',
      'You keep your access until **{{date}}**. Check or change your card before then, and your plan carries on as before.',
      'If you would rather stop, cancel at {{cancelUrl}} and we will not try again.',
    ],
    buttonText: 'Change my card',
  },
  endedUnpaid: {
    subject: 'Your {{brand}} plan has ended',
    heading: 'Your plan has ended',
    body: [
      'We could not collect the renewal for **{{product}}**, so it has ended. You owe nothing, and we will not try again.',
      'You are welcome back at any time. If this looks wrong, write to {{supportEmail}}.',
    ],
  },
  cancellation: {
    subject: 'Your {{brand}} cancellation is confirmed',
    heading: 'Your cancellation is confirmed',
    body: [
      'We received your cancellation of **{{product}}** on {{receivedAt}}.',
      'You will not be charged for it again. Your access ends on **{{date}}**.',
    ],
    buttonText: 'View my account',
  },
  lateCancellation: {
    subject: 'Your {{brand}} cancellation is confirmed',
    heading: 'Your cancellation is confirmed',
    body: [
      'We received your cancellation of **{{product}}** on {{receivedAt}}.',
      'That was too close to your renewal to stop it, so there is one last payment of **{{amount}}** on **{{renewalDate}}**. Nothing follows it, and your access ends on **{{date}}**.',
    ],
    buttonText: 'View my account',
  },
  cancelLink: {
    subject: 'Finish cancelling your {{brand}} subscription',
    heading: 'One more step to cancel',
    body: [
      'We were asked to cancel the subscription of **{{email}}**. Open the link below and confirm. It works for {{hours}} hours.',
      'Nothing is cancelled until you confirm. If you did not ask for this, you can ignore this message.',
    ],
    buttonText: 'Review and cancel',
  },
  resumeLink: {
    subject: 'Pick up where you left off with {{brand}}',
    heading: 'Your plan is waiting',
    body: [
      'Here is the link you asked for. It opens the plan you chose, in any browser, and works for {{hours}} hours.',
      'An offer with a countdown still ends when the countdown does. If you did not ask for this, you can ignore this message.',
    ],
    buttonText: 'Continue to my plan',
  },
  trialReminder: {
    subject: 'Your {{brand}} trial ends on {{date}}',
    heading: 'When your trial ends',
    body: [
      'The trial of your plan ({{product}}) ends on **{{date}}**. On that day we will charge **{{amount}}** for {{period}}, and your plan then renews until you cancel.',
      howToStop,
    ],
    buttonText: 'Manage my plan',
  },
  priceReminder: {
    subject: 'Your {{brand}} plan renews at {{amount}} on {{date}}',
    heading: 'Your introductory price is ending',
    body: [
      'The introductory price of your plan ({{product}}) ends on **{{date}}**. On that day we will charge **{{amount}}** for {{period}}, and your plan then renews until you cancel.',
      howToStop,
    ],
    buttonText: 'Manage my plan',
  },
  renewalReminder: {
    subject: 'Your {{brand}} plan renews on {{date}}',
    heading: 'Your plan renews soon',
    body: [
      'Your plan ({{product}}) renews on **{{date}}**. On that day we will charge **{{amount}}** for {{period}}, and it goes on renewing until you cancel.',
      howToStop,
    ],
    buttonText: 'Manage my plan',
  },
  yearlyReminder: {
    subject: 'A yearly reminder of your {{brand}} plan',
    heading: 'You have a plan with us',
    body: [
      'Your plan ({{product}}) renews until you cancel. The next payment is **{{amount}}** for {{period}}, on **{{date}}**.',
      howToStop,
    ],
    buttonText: 'Manage my plan',
  },
  checkoutReminder: {
    subject: 'Your {{brand}} plan is still here',
    heading: 'Pick up where you left off',
    body: [
      'You chose a plan ({{product}}) but did not finish your order, so you have not been charged.',
      'The link below takes you back, in any browser, and works for {{hours}} hours. You will see the current price before you pay. This is the only reminder we will send.',
    ],
    buttonText: 'Continue to my plan',
  },
  refund: {
    subject: 'Your {{brand}} refund of {{amount}}',
    heading: 'Your refund is on its way',
    body: [refunded],
  },
  refundEnded: {
    subject: 'Your {{brand}} refund of {{amount}}',
    heading: 'Your refund is on its way',
    body: [refunded, 'That plan has now ended, and you will not be charged for it again.'],
  },
  freeDays: {
    subject: 'We have added free time to your {{brand}} plan',
    heading: 'Some extra time, on us',
    body: [
      'We have added **{{days}}** to your plan ({{product}}), free of charge. It is now paid for until **{{date}}**.',
      'Unless you have cancelled, it renews on that day. You can cancel in your account, or without signing in at {{cancelUrl}}',
    ],
    buttonText: 'View my account',
  },
  withdrawalLink: {
    subject: 'Finish withdrawing from your {{brand}} purchase',
    heading: 'One more step to withdraw',
    body: [
      'We were asked to withdraw from what **{{email}}** bought. Open the link below to see your refund and confirm. It works for {{hours}} hours.',
      'Nothing changes until you confirm. If you did not ask for this, you can ignore this message.',
    ],
    buttonText: 'Review and withdraw',
  },
  withdrawal: {
    subject: 'Your {{brand}} withdrawal is confirmed',
    heading: 'Your withdrawal is confirmed',
    body: [
      'We received your withdrawal from **{{product}}** on {{receivedAt}}.',
      'Your access has ended and nothing will renew. We are refunding **{{amount}}** to the method you paid with.',
    ],
  },
  priceConsent: {
    subject: 'Continue your {{brand}} plan at {{amount}}?',
    heading: 'We need your answer',
    body: [
      'From **{{date}}**, your plan ({{product}}) costs **{{amount}}** for {{period}}, tax included, and renews until you cancel.',
      'We will charge that only if you agree. If you do nothing, you are not charged and your plan ends on that day.',
    ],
    buttonText: 'Review and answer',
  },
  priceAgreed: {
    subject: 'Your {{brand}} plan continues',
    heading: 'Your plan continues',
    body: [
      'On {{receivedAt}} you agreed to pay **{{amount}}** for {{period}} of your plan ({{product}}). We will charge it on **{{date}}**.',
      'You can cancel in your account, or without signing in at {{cancelUrl}}',
    ],
    buttonText: 'View my account',
  },
}
