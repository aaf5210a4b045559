import type { Command } from 'commander'
import type { RouteName, RouteOutput, RouteRequest } from '#core/api/contract.ts'

/** Printed as one sentence. */
export class CommandError extends Error {}

export interface ServerOptions {
  url: string
  json?: true
}

export const withServerOptions = (command: Command) =>
  command
    .option('--url <address>', 'the running server', `http://127.0.0.1:${process.env.PORT || 3000}`)
    .option('--json', 'print JSON')

/** Reads an administrator's route of a running server, with the ADMIN_TOKEN of the environment. */
export const readAsAdmin = <Name extends Extract<RouteName, `GET /admin/${string}`>>(
  options: ServerOptions,
  route: Name,
) => callAsAdmin(options, route)

export const sendAsAdmin = <Name extends Extract<RouteName, `POST /admin/${string}`>>(
  options: ServerOptions,
  route: Name,
  input: RouteRequest<Name>,
) => callAsAdmin(options, route, JSON.stringify(input))

async function callAsAdmin<Name extends RouteName>(
  options: ServerOptions,
  route: Name,
  json?: string,
): Promise<RouteOutput<Name>> {
  return dataOf<Name>(options, await fetchAsAdmin(options, route, { body: json }))
}

interface Sending {
  query?: Record<string, string | boolean | undefined>
  /** A string is JSON. */
  body?: string | Uint8Array<ArrayBuffer> | undefined
}

/** For a route that takes or gives a file. A refusal is thrown. */
export async function fetchAsAdmin(
  options: ServerOptions,
  route: RouteName,
  { query = {}, body }: Sending,
): Promise<Response> {
  const { url } = options
  const token = process.env.ADMIN_TOKEN
  if (!token) throw new CommandError('Set ADMIN_TOKEN to the value that the server was started with.')
  const [method, path] = route.split(' ')
  const address = URL.parse(`/api${path}`, url)
  if (!address) throw new CommandError(`--url must look like http://127.0.0.1:3000, and is ${url}.`)
  for (const [name, value] of Object.entries(query)) if (value) address.searchParams.set(name, String(value))
  const type = body instanceof Uint8Array ? 'application/octet-stream' : 'application/json'
  const headers = { authorization: `Bearer ${token}`, 'content-type': type }
  const response = await fetch(address, { method, headers, ...(body && { body }) }).catch(() => {
    throw new CommandError(`No server answers at ${url}: start it, or give its address with --url.`)
  })
  if (response.status === 401)
    throw new CommandError(`The server at ${url} does not accept this ADMIN_TOKEN.`)
  if (!response.ok) await dataOf(options, response)
  return response
}

export async function dataOf<Name extends RouteName>(
  { url }: ServerOptions,
  response: Response,
): Promise<RouteOutput<Name>> {
  const body = (await response.json().catch(() => ({}))) as {
    data?: RouteOutput<Name>
    error?: { message: string }
  }
  if (body.data === undefined)
    throw new CommandError(body.error?.message ?? `${url} answered ${response.status}.`)
  return body.data
}
