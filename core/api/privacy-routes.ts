import type { Routes } from './route.ts'

export const privacyRoutes = {} satisfies Routes
