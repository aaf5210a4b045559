import { countryOf } from '../platform/country.ts'
import type { Http } from './env.ts'

/** The socket's peer. Forwarding headers are not believed, since anyone can send them. */
export const clientIp = (http: Http): string => http.env?.incoming?.socket.remoteAddress ?? 'unknown'

export const clientCountry = (http: Http): string | undefined =>
  countryOf(http.get('context').settings, (name) => http.req.header(name), clientIp(http))

export const requestHost = (http: Http): string => http.req.header('host') ?? new URL(http.req.url).host

export const bearerToken = (http: Http): string | undefined =>
  /^Bearer +(\S+)$/i.exec(http.req.header('authorization') ?? '')?.[1]
