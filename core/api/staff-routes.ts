import type { Routes } from './route.ts'

export const staffRoutes = {} satisfies Routes
