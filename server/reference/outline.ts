import { contract } from '#core/api/contract.ts'
import type { ApiErrorName } from '#core/api/errors.ts'
import type { Method, Route } from '#core/api/route.ts'
import { hasRight, staffRoles } from '#core/staff/rights.ts'
import type { Settings } from '../platform/settings.ts'

/** A route belongs to the first section that matches its path. They are shown by `place`. */
const sections = [
  { place: 10, title: 'Sandbox', paths: /^\/sandbox/ },
  { place: 5, title: 'The app', paths: /^\/app\/|entitlement|deeplink|^\/admin\/hand-over/ },
  { place: 8, title: 'Staff: customers', paths: /^\/admin\/(customers|mail)/ },
  { place: 9, title: 'Staff: people', paths: /^\/admin\/(session|setup|people|join|colleagues)/ },
  { place: 7, title: 'Staff: content', paths: /^\/(admin|preview)\// },
  {
    place: 3,
    title: 'Subscriptions',
    paths: /^\/profile\/(subscription|recurring|receipts)|\/(cancel\/|withdrawal|new-prices)/,
  },
  { place: 4, title: 'Tests and reports', paths: /^\/web\/|^\/profile\/(tests|reports)/ },
  { place: 0, title: 'Signing in', paths: /^\/auth\/|sync-customer-data/ },
  { place: 2, title: 'Payments', paths: /^\/(payments|webhooks)\// },
  { place: 1, title: 'The account', paths: /^\/(profile|game)/ },
  { place: 6, title: 'The site', paths: /^/ },
]

export interface Operation extends Route {
  id: string
  method: Method
  /** With its parameters in braces. */
  path: string
  section: string
}

/** The routes that exist in this mode, by section. */
export function outline(mode: Settings['mode']): { title: string; operations: Operation[] }[] {
  const operations = Object.entries<Route>(contract)
    .filter(([, route]) => mode === 'sandbox' || !route.sandboxOnly)
    .map(([name, route]): Operation => {
      const [method, path] = name.split(' ') as [Method, string]
      return {
        ...route,
        id: name.toLowerCase().replace(/[^a-z0-9]+/g, '-'),
        method,
        path: path.replace(/:(\w+)/g, '{$1}'),
        section: sections.find(({ paths }) => paths.test(path))?.title ?? '',
      }
    })
  return sections
    .toSorted((a, b) => a.place - b.place)
    .map(({ title }) => ({ title, operations: operations.filter(({ section }) => section === title) }))
    .filter((section) => section.operations.length > 0)
}

export const hasBody = (method: Method) => ['POST', 'PUT', 'PATCH'].includes(method)

/** Whether the route's input is its body, and not its query. */
export const takesJson = ({ method, accepts }: Operation) => hasBody(method) && !accepts

export function whoMayCall({ access, right }: Route): string {
  if (access === 'staff') {
    return right
      ? `Staff: ${staffRoles.filter((role) => hasRight(role, right)).join(', ')}`
      : 'Any staff member'
  }
  return {
    public: 'Anyone',
    buyer: 'A signed-in buyer',
    backend: 'The app’s backend',
    admin: 'An administrator',
  }[access]
}

export const introduction = [
  'Send JSON, keep cookies, and add the headers `x-api-key` and `version: 1` wherever a route lists them.',
  'Success is `{"data": …}` and failure is `{"error": {"code", "message"}}`. A `price` is a decimal in major units, and every `amount` is a whole number of minor units.',
  'Signing in sets a cookie that lasts 15 minutes and returns a `refreshToken`. On 401020, trade that token at `POST /auth/token/refresh` and repeat the request.',
]

export const errorMeanings: Record<ApiErrorName, string> = {
  validationFailed: 'A field, header or price is wrong. With status 404: there is no such route.',
  invalidCredentials: 'The address or the password is wrong.',
  tokenIssue: 'A refresh token or a link has expired, was used or was revoked.',
  userNotFound: 'The session’s account has been erased.',
  sessionIssue: 'The session is missing or has expired. Refresh once, then repeat the request.',
  accountExists: 'The address already has an account.',
  accountNotFound: 'An id names no account, or no report of this account.',
  operationLocked: 'Not possible in the present state. With status 403: not open to this staff role.',
  throttled: 'Too many requests. `Retry-After` gives the seconds to wait.',
  internal: 'A fault on the server, which is logged.',
  alreadyPurchased: 'It has already been bought.',
}
