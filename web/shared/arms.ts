import type { Visit } from '#core/api/visit.ts'
import { hasArms } from '#core/experiments/arm-version.ts'
import type { Arms } from '#core/experiments/model.ts'
import { api } from './api.ts'

const asked = new Map<string, Promise<Arms>>()

/** As the server has them. It asks once for a version, and not at all outside an experiment. Never rejects. */
export function armsOfVisit(visit: Visit): Promise<Arms> {
  const { version } = visit
  if (!hasArms(version)) return Promise.resolve({})
  const answer =
    asked.get(version) ??
    api('POST /experiments/arms', { visit }).then(
      ({ arms }) => arms,
      () => {
        asked.delete(version)
        return {}
      },
    )
  asked.set(version, answer)
  return answer
}
