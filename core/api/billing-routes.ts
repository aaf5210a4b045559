import type { Routes } from './route.ts'

export const billingRoutes = {} satisfies Routes
