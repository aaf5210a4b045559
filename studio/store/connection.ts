import type { RouteOutput } from '#core/api/contract.ts'
import { callApi } from '../api.ts'

type Connection = RouteOutput<'GET /admin/content/store'>
export type SanityProject = NonNullable<Connection['sanity']>

let connection: Connection | undefined

/** The server says where the content is, so one build serves both kinds of store. */
export async function loadConnection(): Promise<void> {
  connection = await callApi('GET /admin/content/store')
}

/** Undefined with the embedded store. */
export const sanityProject = (): SanityProject | undefined => connection?.sanity

/** Of the staff account. With hosted Sanity, the Studio's own user is Sanity's and has other roles. */
export const staffRole = (): string => connection?.role ?? ''
