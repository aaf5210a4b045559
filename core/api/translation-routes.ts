import type { Routes } from './route.ts'

export const translationRoutes = {} satisfies Routes
