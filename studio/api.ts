import type { RouteName, RouteOutput, RouteRequest } from '#core/api/contract.ts'

type AdminRoute = Extract<RouteName, `${string} /admin/${string}`>

interface Envelope<Data> {
  data?: Data
  error?: { message: string }
}

/** Calls the API with the staff cookie. A failure's message is a sentence fit to show. */
export async function callApi<Name extends AdminRoute>(
  name: Name,
  input?: RouteRequest<Name>,
): Promise<RouteOutput<Name>> {
  const [method, path] = name.split(' ')
  const request =
    method === 'GET' || method === 'DELETE'
      ? fetch(`/api${path}?${new URLSearchParams(input as Record<string, string>)}`, { method })
      : fetch(`/api${path}`, {
          method,
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(input ?? {}),
        })
  const { data, error }: Envelope<RouteOutput<Name>> = await request
    .then((response) => response.json())
    .catch(() => ({}))
  if (data === undefined)
    throw new Error(error?.message ?? 'The server cannot be reached. Check your connection and try again.')
  return data
}
