import { parentPort } from 'node:worker_threads'
import { packContent } from './pack-content.ts'

parentPort?.on('message', (documents: unknown[]) => parentPort?.postMessage(packContent(documents)))
