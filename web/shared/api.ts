import type { RouteName, RouteOutput, RouteRequest } from '#core/api/contract.ts'
import { ApiError, apiErrors, isApiError, type ApiErrorName } from '#core/api/errors.ts'
import { refreshToken, setRefreshToken } from './session.ts'

/** No answer came, so the request may or may not have been carried out. */
export class NetworkError extends Error {}

const apiKey = () => document.documentElement.dataset.apiKey ?? ''

function queryOf(fields: Record<string, unknown>): string {
  const query = new URLSearchParams()
  const text = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value))
  for (const [name, value] of Object.entries(fields)) {
    if (Array.isArray(value)) for (const item of value) query.append(`${name}[]`, text(item))
    else if (value !== undefined) query.set(name, text(value))
  }
  return query.toString() && `?${query.toString()}`
}

async function failureOf(response: Response): Promise<Error> {
  const body = (await response.json().catch(() => undefined)) as
    | { error?: { code: number; message: string } }
    | undefined
  // Without our envelope, the answer came from a proxy in between.
  if (!body?.error) return new NetworkError(`HTTP ${response.status}`)
  const { code, message } = body.error
  const kind = (Object.keys(apiErrors) as ApiErrorName[]).find((name) => apiErrors[name].code === code)
  return new ApiError(kind ?? 'internal', message, Number(response.headers.get('retry-after')) || undefined)
}

function lost(cause: unknown): never {
  throw new NetworkError('The server did not answer.', { cause })
}

async function send(route: string, input: object, headers?: Record<string, string>): Promise<Response> {
  const [method = 'GET', pattern = ''] = route.split(' ')
  const fields: Record<string, unknown> = { ...input }
  const path = pattern.replace(/:(\w+)/g, (_match, name: string) => {
    const value = String(fields[name])
    delete fields[name]
    return encodeURIComponent(value)
  })
  const hasBody = ['POST', 'PUT', 'PATCH'].includes(method)
  const response = await fetch(`/api${path}${hasBody ? '' : queryOf(fields)}`, {
    method,
    credentials: 'include',
    headers: { 'content-type': 'application/json', 'x-api-key': apiKey(), version: '1', ...headers },
    body: hasBody ? JSON.stringify(fields) : undefined,
  }).catch(lost)
  if (!response.ok) throw await failureOf(response)
  return response
}

const dataOf = async <Data>(response: Response) =>
  ((await response.json().catch(lost)) as { data: Data }).data

async function refreshOnce(): Promise<boolean> {
  const token = refreshToken()
  if (!token) return false
  let next: string | undefined
  try {
    const response = await send('POST /auth/token/refresh', {}, { authorization: `Bearer ${token}` })
    next = (await dataOf<{ refreshToken?: string } | undefined>(response))?.refreshToken
  } catch (error) {
    // A dropped connection says nothing about the token, and must not sign a buyer out.
    if (error instanceof NetworkError) throw error
  }
  if (next || refreshToken() === token) setRefreshToken(next)
  return Boolean(next)
}

let refreshing: Promise<boolean> | undefined

/** One at a time, across tabs too, since each refresh retires the token it used. */
function refreshSession(): Promise<boolean> {
  let started = false
  const refresh = () => {
    started = true
    return refreshOnce()
  }
  // Browsers refuse locks where storage is blocked, and lack them on insecure origins.
  const underLock = async () => navigator.locks.request('session-refresh', refresh)
  return (refreshing ??= underLock()
    .catch((error: unknown) => (started ? Promise.reject(error) : refreshOnce()))
    .finally(() => (refreshing = undefined)))
}

async function request(route: string, input: object): Promise<Response> {
  try {
    return await send(route, input)
  } catch (error) {
    if (isApiError(error, 'sessionIssue') && (await refreshSession())) return send(route, input)
    throw error
  }
}

/** Rejects with an ApiError or a NetworkError. A `refreshToken` in the answer is stored. */
export async function api<Name extends RouteName>(
  route: Name,
  input: RouteRequest<Name>,
): Promise<RouteOutput<Name>> {
  const data = await dataOf<RouteOutput<Name>>(await request(route, input))
  const token = (data as { refreshToken?: unknown } | undefined)?.refreshToken
  if (typeof token === 'string') setRefreshToken(token)
  return data
}

export const apiFile = async <Name extends Extract<RouteName, `GET ${string}/pdf`>>(
  route: Name,
  input: RouteRequest<Name>,
): Promise<Blob> => (await request(route, input)).blob().catch(lost)

export const apiHeaders = async (route: Extract<RouteName, `HEAD ${string}`>): Promise<Headers> =>
  (await request(route, {})).headers
