import { fsyncSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { PGlite } from '@electric-sql/pglite'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'

export interface PgliteWorkerData {
  directory: string
  socketPath: string
  /** One counter, raised on every sync to disk. */
  syncCount: Int32Array
}

interface NodeFileSystem {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } }
}

const { directory, socketPath, syncCount } = workerData as PgliteWorkerData

// As shipped, PGlite starts PostgreSQL with -F and has no fsync in its file system. Both are put right here.
const db = await PGlite.create(directory, {
  startParams: [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...['fsync=on', 'wal_sync_method=fsync', 'timezone=UTC'].flatMap((setting) => ['-c', setting]),
  ],
})
;(db.Module as unknown as NodeFileSystem).NODEFS.stream_ops.fsync = (stream) => {
  if (stream.nfd !== undefined) {
    fsyncSync(stream.nfd)
    Atomics.add(syncCount, 0, 1)
  }
  return 0
}

// The pool holds one connection; the spare slots let a replacement connect while the old one closes.
const server = new PGLiteSocketServer({ db, path: socketPath, maxConnections: 4 })
await server.start()

parentPort?.once('message', () => {
  void server
    .stop()
    .then(() => db.close())
    .finally(() => parentPort?.postMessage('closed'))
})
parentPort?.postMessage('ready')
