import { parentPort, workerData } from 'node:worker_threads'
import { FileFault } from './file.ts'
import { readTranslationFile, type ReadJob } from './read-file.ts'

const answer = await readTranslationFile(workerData as ReadJob).catch((error: unknown) => {
  if (error instanceof FileFault) return error.message
  throw error
})
parentPort?.postMessage(answer)
