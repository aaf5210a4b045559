import type { Routes } from './route.ts'

export const transferRoutes = {} satisfies Routes
