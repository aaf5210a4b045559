import type { HttpBindings } from '@hono/node-server'
import type { Context, Hono } from 'hono'
import type { AppContext } from '../context.ts'

export interface ApiEnv {
  Bindings: Partial<HttpBindings>
  Variables: { context: AppContext; claimId: string | undefined }
}

export type Api = Hono<ApiEnv>
export type Http = Context<ApiEnv>
