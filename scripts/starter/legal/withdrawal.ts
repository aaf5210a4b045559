import { contact, templateNotice } from './template-notice.ts'

export const withdrawalNotice = `
  ${templateNotice}

  ## Your right
  You may withdraw from a purchase within {{withdrawalDays}} days of making it, without giving a reason. That holds even if you have begun to use {{brand}}.

  ## How to withdraw
  Use [the withdrawal page](/withdraw), which is linked at the foot of every page. We confirm by email at once, with the date and time. You may instead send a clear statement to {{supportEmail}} or by post. It is enough to send it before the period ends.

  ## What happens then
  Your access ends and nothing renews. Within 14 days we refund everything you paid for that purchase, to the method you paid with and at no cost to you.

  ## A form you may use
  To {{seller}}, {{address}}: I withdraw from my contract for the following service. (Give the service, the date of the order, your name, your address, the email you paid with and today's date. Sign it if it is on paper.)
  ${contact}`
