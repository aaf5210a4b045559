import { busy } from './errors.ts'
import { limits } from './limits.ts'

/** Runs jobs one at a time, in the order they came. */
export function createQueue(jobsName: string) {
  let tail: Promise<unknown> = Promise.resolve()
  let waiting = 0
  return {
    run<Result>(job: () => Promise<Result>): Promise<Result> {
      if (waiting >= limits.waiting)
        return Promise.reject(busy(`Too many ${jobsName} are waiting. Try again.`))
      waiting++
      const result = tail.then(job).finally(() => waiting--)
      tail = result.catch(() => undefined)
      return result
    },
    drained: () => tail,
  }
}
