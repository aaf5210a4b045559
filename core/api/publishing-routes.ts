import type { Routes } from './route.ts'

export const publishingRoutes = {} satisfies Routes
