import { parentPort } from 'node:worker_threads'
import { compilePreview, type PreviewTask } from './compile-preview.ts'

parentPort?.on('message', (task: PreviewTask) => parentPort?.postMessage(compilePreview(task)))
