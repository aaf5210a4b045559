import { setPriority } from 'node:os'
import { parentPort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import type { Host } from './host.ts'
import { createTasks, type Tasks } from './tasks.ts'

// Buyers come first. Only on Linux does a priority belong to the thread, and not to the whole process.
if (process.platform === 'linux') {
  try {
    setPriority(15)
  } catch {
    // It is that low already, or the system does not allow the call.
  }
}

const tasks = {} as Tasks
const host = createBirpc<Host, Tasks>(tasks, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
  timeout: -1,
})
Object.assign(tasks, createTasks(host))
