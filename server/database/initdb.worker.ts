import { renameSync, rmSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { PGlite } from '@electric-sql/pglite'

// On a thread of its own, whose end gives back the 200 MB that creating a database takes.

const directory = workerData as string
// A kill during initdb would leave a folder that never opens, so it only gets its name when complete.
const unfinished = `${directory}.new`
rmSync(unfinished, { recursive: true, force: true })
await (await PGlite.create(unfinished)).close()
renameSync(unfinished, directory)
