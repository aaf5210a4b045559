import { isExperimentKey, testGroupOf, type Arms } from '#core/experiments/model.ts'

export const armsCookie = 'experiment_arms'

const mostArms = 25

/** Its value is `<visitor id>|<experiment>:<arm>|…`, and it counts for that visitor alone. */
export function armsInCookie(value: string | undefined, visitorId: string): Arms {
  const [owner, ...pairs] = value?.split('|', mostArms + 1) ?? []
  const entries = pairs.map((pair) => pair.split(':'))
  const sound = entries.filter((entry) => entry.length === 2 && entry.every(isExperimentKey))
  return owner === visitorId ? (Object.fromEntries(sound) as Arms) : {}
}

/** The newest come first, and the oldest go when it is full. Undefined when it would say nothing new. */
export function armsCookieValue(visitorId: string, kept: Arms, arms: Arms): string | undefined {
  if (Object.entries(arms).every(([key, arm]) => kept[key] === arm)) return undefined
  const others = Object.entries(kept).filter(([key]) => !Object.hasOwn(arms, key))
  const pairs = [...testGroupOf(arms), ...others.map((pair) => pair.join(':'))]
  return [visitorId, ...pairs.slice(0, mostArms)].join('|')
}
