import type { z } from 'zod'
import type { Right } from '../staff/rights.ts'

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'HEAD'

export interface Route {
  summary: string
  /**
   * `buyer` needs the session cookie, `backend` the token of the app's backend, `staff` any staff member or
   * ADMIN_TOKEN, and `admin` an administrator.
   */
  access: 'public' | 'buyer' | 'backend' | 'staff' | 'admin'
  /** What a `staff` route asks of the member's role. */
  right?: Right
  /** Needs no `x-api-key` and `version` headers. */
  keyless?: true
  /** Exists in sandbox mode alone. */
  sandboxOnly?: true
  /**
   * The JSON body, or the query for GET, HEAD and DELETE, together with the path's `:parameters`.
   * In a query, a list is sent as `name[]=…` and an object as JSON.
   */
  input: z.ZodType<object>
  /** What `data` holds. */
  output: z.ZodType
  /** The media type of an answer that is sent as it is, with no `data` around it. */
  answers?: string
  /** The media type of a body that is a file. `input` is then the query, and the handler reads and limits the body. */
  accepts?: string
}

/** Keyed by method and path below `/api`, so the site's client needs the contract's types and none of its code. */
export type Routes = Record<`${Method} /${string}`, Route>
