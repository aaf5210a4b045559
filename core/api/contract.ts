import type { z } from 'zod'
import { accountRoutes } from './account-routes.ts'
import { billingRoutes } from './billing-routes.ts'
import { contentRoutes } from './content-routes.ts'
import { reportFileRoutes } from './report-file-routes.ts'
import { reportRoutes } from './report-routes.ts'
import { sandboxRoutes } from './sandbox-routes.ts'
import { staffRoutes } from './staff-routes.ts'

export const contract = {
  ...accountRoutes,
  ...billingRoutes,
  ...contentRoutes,
  ...reportRoutes,
  ...reportFileRoutes,
  ...sandboxRoutes,
  ...staffRoutes,
}

export type RouteName = keyof typeof contract
/** What a client sends. */
export type RouteRequest<Name extends RouteName> = z.input<(typeof contract)[Name]['input']>
/** What a handler gets, once validated. */
export type RouteInput<Name extends RouteName> = z.output<(typeof contract)[Name]['input']>
export type RouteOutput<Name extends RouteName> = z.output<(typeof contract)[Name]['output']>
