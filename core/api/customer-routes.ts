import type { Routes } from './route.ts'

export const customerRoutes = {} satisfies Routes
