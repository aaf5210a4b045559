import type { Settings } from './settings.ts'

/** What a server lacks to take real money, in words that continue "MODE=live needs …". */
export function missingForLive({ providers, mail, publicUrl }: Settings): string[] {
  const needs = {
    'a real payment provider (the SOLIDGATE_, STRIPE_ or PAYPAL_ settings)':
      providers.forCards.some((name) => name !== 'sandbox') || providers.paypal,
    'a mail server (SMTP_URL and MAIL_FROM)': mail.smtp,
    'a public https address (PUBLIC_URL)': publicUrl.startsWith('https:'),
  }
  return Object.entries(needs).flatMap(([need, isMet]) => (isMet ? [] : need))
}
