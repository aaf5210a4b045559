import { BlockList, isIP } from 'node:net'
import { getDomain } from 'tldts'
import type { QuizPart } from '#core/model/quiz.ts'

/** The site's origin. For a health funnel, less any subdomain that names it: `adhd.example.com` is `example.com`. */
export function siteAddress(
  publicUrl: string,
  quiz: Pick<QuizPart, 'funnelId' | 'quizType' | 'common'>,
): string {
  if (!quiz.common.isHealthRelated) return publicUrl
  const url = new URL(publicUrl)
  const names = [quiz.funnelId, quiz.quizType].filter(Boolean).map((name) => name.toLowerCase())
  const labels = url.hostname.split('.')
  const registered = getDomain(url.hostname, { allowPrivateDomains: true }) ?? url.hostname
  const telling = labels
    .slice(0, -registered.split('.').length)
    .findLastIndex((label) => names.some((name) => label.includes(name)))
  url.hostname = labels.slice(telling + 1).join('.')
  return url.origin
}

const privateRanges = new BlockList()
for (const range of ['10.0.0.0/8', '127.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [address = '', prefix] = range.split('/')
  privateRanges.addSubnet(address, Number(prefix), isIP(address) === 4 ? 'ipv4' : 'ipv6')
}

/** A private address is our own proxy's, and would match every buyer to one person. */
export function publicIp(given: string | null | undefined): string | undefined {
  const ip = given?.replace(/^::ffff:(?=\d+\.)/, '') ?? ''
  const family = isIP(ip)
  return family && !privateRanges.check(ip, family === 4 ? 'ipv4' : 'ipv6') ? ip : undefined
}
