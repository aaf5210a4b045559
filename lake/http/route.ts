import type { IncomingMessage } from 'node:http'
import type { Assets } from '../assets/assets.ts'
import type { Dataset } from '../documents/dataset.ts'
import type { Writer } from '../documents/writer.ts'
import type { QueryEngine } from '../query/query-engine.ts'
import type { Stream, Subscriptions } from '../streams/subscriptions.ts'
import { dataset, projectId, type LakeOptions, type LakeUser } from '../types.ts'
import type { Address } from './address.ts'

export interface Parts extends LakeOptions {
  dataset: Dataset
  writer: Writer
  engine: QueryEngine
  assets: Assets
  subscriptions: Subscriptions
}

export interface Call extends Address {
  request: IncomingMessage
  user: LakeUser
  /** What the `*` in the route's path stood for. */
  rest: string
}

export interface Content {
  status?: number
  type: string
  body: string | Buffer
  headers?: Record<string, string>
}

export type Reply = Content | { stream: Stream }

export interface Route {
  method: string
  pattern: RegExp
  handle(call: Call, parts: Parts): Reply | Promise<Reply>
}

export const jsonText = (body: string): Content => ({ type: 'application/json; charset=utf-8', body })
export const json = (value: unknown) => jsonText(JSON.stringify(value))

/** `route('GET /data/doc/:dataset/*', …)`. There is one project and one dataset, so those parts are fixed. */
export function route(name: string, handle: Route['handle']): Route {
  const [method = '', path = ''] = name.split(' ')
  const source = path.replace(':project', projectId).replace(':dataset', dataset).replace('*', '([^/]+)')
  return { method, pattern: new RegExp(`^${source}/?$`), handle }
}
