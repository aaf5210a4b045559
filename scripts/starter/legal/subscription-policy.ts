import { contact, templateNotice } from './template-notice.ts'

export const subscriptionPolicy = `
  ${templateNotice}
  This policy explains how {{brand}} subscriptions, sold by {{seller}}, start, renew and end.

  ## What you pay
  The checkout shows what is due today, the renewal price and the length of each period. Prices include tax. Your bank may add a fee for paying in another currency.

  ## Introductory prices and trials
  An introductory price covers the first period only. A trial lasts for the number of days shown. After either, your plan continues at the price shown at checkout unless you cancel.

  ## Automatic renewal
  **Your subscription renews automatically until you cancel.** At the start of each period we charge the payment method you gave us and email you a receipt. We tell you before any change in price, in time for you to cancel.

  ## How to cancel
  1. Sign in on the {{brand}} website and open your account.
  2. Choose to cancel your subscription, and confirm.
  3. Keep the confirmation that we email you.
  You keep your access until the end of the period you have paid for. Deleting the app does not cancel a subscription. If you cannot sign in, write to {{supportEmail}}.

  ## When to cancel
  To avoid the next charge, cancel at least {{noticeHours}} hours before the renewal. We always accept a later cancellation too: the coming renewal then still happens and is the last, and we show you its date and amount.

  ## Extras
  A one-time extra is charged once. A recurring extra is a separate subscription with its own price and period. It is listed in your account, where you can cancel it.

  ## If a payment fails
  We tell you by email and may try again over the following days. You can change your card in your account. If no attempt succeeds, the subscription ends.

  ## Refunds and withdrawal
  If we charged you by mistake, or the service does not work as described, write to {{supportEmail}}. Refunds go back to the payment method you used.
  Where the law gives you a right to withdraw, such as 14 days in the European Union or 7 days in Brazil, tell us within that time. You need give no reason, and we refund you within 14 days.
  ${contact}`
