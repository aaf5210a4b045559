import type { Database } from '../database/database.ts'
import type { LiveContent } from '../versions/live-content.ts'
import type { Packed } from './blocks/block.ts'
import { listBlocks, readBlocks, writeBlock, type BlockKey } from './blocks/repository.ts'
import { readOutlines } from './outlines.ts'
import type { Dataset } from './tables.ts'

/** What the worker may ask of the serving thread, which alone has the database. */
export const createHost = (db: Database, content: LiveContent) => ({
  listBlocks: async (dataset: Dataset, from: Date, until: Date) => listBlocks(db, dataset, from, until),
  readBlocks: async (key: Omit<BlockKey, 'number'>, numbers: number[]) => readBlocks(db, key, numbers),
  writeBlock: (key: BlockKey, packed: Packed & { revision: number }, replaces?: number) =>
    writeBlock(db, key, packed, replaces),
  readOutlines: (funnel: string, versions: string[]) => readOutlines(content, funnel, versions),
})

export type Host = ReturnType<typeof createHost>
