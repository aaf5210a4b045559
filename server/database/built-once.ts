import type { Queryable } from './database.ts'

interface Preparable<Rows> {
  prepare(name: string): { execute(values: Record<string, unknown>): Promise<Rows> }
}

/** A transaction is a new object each time, around a connection that lasts. Drizzle's types hide that field. */
const connectionOf = (db: Queryable) => Reflect.get(db._.session, 'client') as object

/**
 * For a query on the buying path, where writing out the SQL costs more than running it. `build` marks its
 * values with `sql.placeholder`, and is called once for each connection.
 */
export function builtOnce<Rows>(build: (db: Queryable) => Preparable<Rows>) {
  const built = new WeakMap<object, ReturnType<Preparable<Rows>['prepare']>>()
  return (db: Queryable, values: Record<string, unknown>): Promise<Rows> => {
    const query = built.get(connectionOf(db)) ?? build(db).prepare('')
    built.set(connectionOf(db), query)
    return query.execute(values)
  }
}
