import type { Routes } from './route.ts'

export const referenceRoutes = {} satisfies Routes
