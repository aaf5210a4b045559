import type { Routes } from './route.ts'

export const previewRoutes = {} satisfies Routes
