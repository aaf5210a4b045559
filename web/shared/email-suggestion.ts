import checker from '@zootools/email-spell-checker'
import { normaliseEmail } from '#core/validation.ts'

/** Real providers that are a letter or two from a bigger one, and must not be "corrected" to it. */
const regionalDomains =
  'mail.com email.com ymail.com gmx.de gmx.net gmx.com web.de t-online.de wp.pl o2.pl onet.pl interia.pl uol.com.br bol.com.br naver.com daum.net yahoo.co.jp orange.fr free.fr libero.it proton.me pm.me example.com'.split(
    ' ',
  )

/** The address that was probably meant, when its domain looks mistyped. */
export function suggestEmail(typed: string): string | undefined {
  const email = normaliseEmail(typed)
  const [, local, domain] = /^([^@]+)@([^@]+)$/.exec(email) ?? []
  if (!local || !domain) return undefined
  const meant = checker.run({ email, domains: [...checker.POPULAR_DOMAINS, ...regionalDomains] })?.domain
  // The checker knows few country endings, and would turn .pt into .it.
  const withoutCountry = (name: string) => name.replace(/\.[a-z]{2}$/, '.')
  return meant && withoutCountry(meant) !== withoutCountry(domain) ? `${local}@${meant}` : undefined
}
