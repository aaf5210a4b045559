import { parseCountry } from '#core/regions.ts'
import type { Http } from './env.ts'

/** The socket's peer. Forwarding headers are not believed, since anyone can send them. */
export const clientIp = (http: Http): string => http.env?.incoming?.socket.remoteAddress ?? 'unknown'

export function clientCountry(http: Http): string | undefined {
  const { countryHeader } = http.get('context').settings
  return countryHeader ? parseCountry(http.req.header(countryHeader)) : undefined
}

export const requestHost = (http: Http): string => http.req.header('host') ?? new URL(http.req.url).host

export const bearerToken = (http: Http): string | undefined =>
  /^Bearer +(\S+)$/i.exec(http.req.header('authorization') ?? '')?.[1]
