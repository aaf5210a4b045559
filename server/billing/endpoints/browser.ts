import { ensureClaim } from '../../accounts/claim.ts'
import type { Http } from '../../http/env.ts'
import type { RequestFacts } from '../../http/handle.ts'
import type { Browser } from '../checkout.ts'

/** Cookies belong to one host, so a buyer must come back to the one they left. `handle` has checked it is ours. */
export const originOf = (http: Http): string =>
  URL.parse(http.req.header('origin') ?? '')?.origin ?? http.get('context').settings.publicUrl

/** Counts the order against the rate limits, and gives the browser its claim if it has none. */
export async function orderingBrowser(
  { context, http, ip }: RequestFacts,
  accountId: string | undefined,
): Promise<Browser> {
  const claimId = ensureClaim(http)
  await context.limits.consume('ordersByIp', ip)
  await context.limits.consume('ordersByClaim', claimId)
  return { claimId, accountId, origin: originOf(http) }
}
