import { parseSetCookie } from 'cookie'

export const adminToken = 'test-admin-token'

export interface ClientOptions {
  ip?: string
  /** Sent with every request. Undefined removes a default one. */
  headers?: Record<string, string | undefined>
}

function toQuery(input: object): string {
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(input)) {
    if (Array.isArray(value)) for (const item of value) query.append(`${name}[]`, String(item))
    else if (value !== undefined)
      query.set(name, typeof value === 'object' ? JSON.stringify(value) : String(value))
  }
  return query.size > 0 ? `?${query}` : ''
}

/** One browser or outside client: the API's headers and a cookie jar. */
export function createApiClient(
  send: (path: string, init: RequestInit) => Response | Promise<Response>,
  options: ClientOptions = {},
) {
  const cookies = new Map<string, string>()

  /** `route` is as in the contract: `'POST /auth/web/login'`. A string `input` is sent as the raw body. */
  async function call(
    route: string,
    input: object | string = {},
    extraHeaders: ClientOptions['headers'] = {},
  ) {
    const [method = '', pattern = ''] = route.split(' ')
    const path = pattern.replace(/(?<=\/):(\w+)/g, (written, name) => input[name] ?? written)
    const headers = Object.entries({
      'x-api-key': 'public',
      version: '1',
      'content-type': 'application/json',
      cookie: [...cookies].map(([name, value]) => `${name}=${value}`).join('; ') || undefined,
      ...options.headers,
      ...extraHeaders,
    }).filter((header): header is [string, string] => header[1] !== undefined)
    const response = ['GET', 'HEAD', 'DELETE'].includes(method)
      ? await send(`/api${path}${toQuery(input as object)}`, { method, headers })
      : await send(`/api${path}`, {
          method,
          headers,
          body: typeof input === 'string' ? input : JSON.stringify(input),
        })

    for (const line of response.headers.getSetCookie()) {
      const { name, value, maxAge } = parseSetCookie(line)
      if (maxAge === 0 || !value) cookies.delete(name)
      else cookies.set(name, value)
    }
    const text = await response.text()
    const body = text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : {}
    return { status: response.status, headers: response.headers, text, data: body.data, error: body.error }
  }

  let refreshToken: string | undefined

  /** As the site does: returns `data`, keeps the refresh token and uses it on 401020. Throws on any other error. */
  async function ok(route: string, input: object = {}) {
    let answer = await call(route, input)
    if (answer.error?.code === 401020 && refreshToken) {
      const refreshed = await call('POST /auth/token/refresh', '', {
        authorization: `Bearer ${refreshToken}`,
      })
      refreshToken = refreshed.data?.refreshToken
      answer = await call(route, input)
    }
    if (answer.status !== 200) throw new Error(`${route} answered ${answer.status} ${answer.text}`)
    refreshToken = answer.data?.refreshToken ?? refreshToken
    return answer.data
  }

  return { call, ok, cookies }
}

export type ApiClient = ReturnType<typeof createApiClient>
