export const wait = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms))

const retries = 5
const firstDelayMs = 350

/** For code, content and translations: five retries from 350 ms, doubled each time. Coming back online ends a wait. */
export async function withRetries<Result>(load: () => Promise<Result>): Promise<Result> {
  for (let retry = 0; ; retry++) {
    try {
      return await load()
    } catch (error) {
      if (retry === retries) throw error
      const online = new Promise((resolve) => addEventListener('online', resolve, { once: true }))
      await Promise.race([wait(firstDelayMs * 2 ** retry), online])
    }
  }
}
