import pLimit from 'p-limit'

/** More work is waiting than the queue's limit allows. Answer 503. */
export class BusyError extends Error {}

/** Runs a few tasks at once, keeps a bounded number waiting, and refuses the rest at once. */
export function createWorkQueue(name: string, limits: { atOnce: number; waiting: number }) {
  const limit = pLimit(limits.atOnce)
  return <Result>(task: () => Promise<Result>): Promise<Result> =>
    limit.pendingCount < limits.waiting
      ? limit(task)
      : Promise.reject(new BusyError(`Too many ${name} are being made. Try again in a moment.`))
}
