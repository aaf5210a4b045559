import { ApiError } from '#core/api/errors.ts'
import { withBuyer, type Work } from '#server/billing/records.ts'
import type { World } from './world.ts'

const mostTries = 100

/** Sends a request again each time that the server crashes on it. Undefined when it is refused. */
export async function request<Value>(
  world: World,
  task: string,
  serve: () => Promise<Value>,
): Promise<Value | undefined> {
  for (let tries = 0; tries < mostTries; tries++) {
    const outcome = await world.processes.start(task, serve)
    if (outcome.is === 'done') return outcome.value
    if (outcome.is === 'crashed') continue
    if (!(outcome.error instanceof ApiError)) world.complain(`${task} failed`, outcome.error)
    return undefined
  }
  world.complain(`${task} crashed ${mostTries} times`)
  return undefined
}

/** A request of one transaction. `note` hears its answer as it commits, since a mail then says the same. */
export const change = <Answer>(
  world: World,
  task: string,
  accountId: string,
  act: (work: Work) => Promise<Answer>,
  note: (answer: Answer, at: number) => void,
) =>
  request(world, task, () =>
    withBuyer(world.context, accountId, async (work) => {
      const answer = await act(work)
      world.processes.onCommit(() => note(answer, work.now.getTime()))
      return answer
    }),
  )

/** Lets a story run by itself. */
export const tell = (world: World, story: Promise<unknown>): void =>
  void story.catch((error: unknown) => world.complain('The simulation itself failed', error))

/** False when the months ran out meanwhile. */
export async function wait(world: World, milliseconds: number): Promise<boolean> {
  await world.timeline.sleep(milliseconds)
  return world.hasFaults()
}
