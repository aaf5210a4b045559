import { ApiError } from '#core/api/errors.ts'
import { requestHost } from './client.ts'
import type { Http } from './env.ts'

export function checkClientHeaders(http: Http): void {
  if (http.req.header('x-api-key') !== http.get('context').settings.apiKey) {
    throw new ApiError('validationFailed', 'The x-api-key header is missing or wrong.')
  }
  if (http.req.header('version') !== '1') {
    throw new ApiError('validationFailed', 'The version header must be 1.')
  }
}

/** Browsers name the page that a write comes from. Scripts and apps name none, and pass. */
export function checkOrigin(http: Http): void {
  const origin = http.req.header('origin')
  const isOurs =
    origin === undefined ||
    http.req.header('sec-fetch-site') === 'same-origin' ||
    origin === http.get('context').settings.publicUrl ||
    URL.parse(origin)?.host === requestHost(http)
  if (!isOurs) throw new ApiError('validationFailed', 'The Origin header names another site.')
}
