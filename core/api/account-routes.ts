import type { Routes } from './route.ts'

export const accountRoutes = {} satisfies Routes
