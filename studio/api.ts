import type { RouteName, RouteOutput, RouteRequest } from '#core/api/contract.ts'

export type AdminRoute = Extract<RouteName, `${string} /admin/${string}`>

interface Envelope<Data> {
  data?: Data
  error?: { message: string }
}

/** A list is sent as `name[]=…` and an object as JSON. */
const queryOf = (given: [string, unknown][]) =>
  new URLSearchParams(
    given.flatMap(([name, value]) =>
      Array.isArray(value)
        ? value.map((item) => [`${name}[]`, String(item)])
        : [[name, typeof value === 'string' ? value : JSON.stringify(value)]],
    ),
  )

/** Calls the API with the staff cookie. A failure's message is a sentence fit to show. */
export async function callApi<Name extends AdminRoute>(
  name: Name,
  input?: RouteRequest<Name>,
): Promise<RouteOutput<Name>> {
  const [method, pattern = ''] = name.split(' ')
  const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined)
  const valueOf = (parameter: string) => String(given.find(([key]) => key === parameter)?.[1])
  const path = pattern.replace(/:(\w+)/g, (_, parameter: string) => encodeURIComponent(valueOf(parameter)))
  const request =
    method === 'GET' || method === 'DELETE'
      ? fetch(`/api${path}?${queryOf(given)}`, { method })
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
