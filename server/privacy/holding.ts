import type { PgTable } from 'drizzle-orm/pg-core'
import type { Account } from '../accounts/accounts.ts'
import type { Work } from '../billing/records.ts'
import type { AppContext } from '../context.ts'

/** One subject of a buyer's data: where it is, how it is exported and how it is erased. */
export interface Holding {
  tables: PgTable[]
  /**
   * Never a token, and nothing that another browser sent under this address: whoever asks may be a
   * stranger who registered it.
   */
  read(context: AppContext, account: Account): Promise<unknown>
  erase(work: Work): Promise<unknown>
}
