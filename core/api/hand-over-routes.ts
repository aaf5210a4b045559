import type { Routes } from './route.ts'

export const handOverRoutes = {} satisfies Routes
