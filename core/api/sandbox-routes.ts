import type { Routes } from './route.ts'

export const sandboxRoutes = {} satisfies Routes
