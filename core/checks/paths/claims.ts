/** Something that is true of some visitors. */
export type Claim = boolean | Fact | { all: Claim[] } | { not: Claim }

/** The smallest claim. Facts about one step's answer constrain each other. */
export interface Fact {
  /** Given what has been assumed, this one included. */
  isConsistent(assumed: ReadonlyMap<Fact, boolean>): boolean
}

export const not = (claim: Claim): Claim => (typeof claim === 'boolean' ? !claim : { not: claim })

export function all(claims: Claim[]): Claim {
  const open = claims.filter((claim) => claim !== true)
  if (open.includes(false)) return false
  return open.length > 1 ? { all: open } : (open[0] ?? true)
}

export const any = (claims: Claim[]): Claim => not(all(claims.map(not)))

/** Conditions can spell out any puzzle in logic, so the work on one claim and on one funnel is bounded. */
const workForAClaim = 100_000
const workForAFunnel = 2_000_000

/**
 * Says whether a claim holds for any visitor, or undefined when that is too hard to tell. It assumes one fact at
 * a time, and only those that the claim still hangs on, so questions that have no part in it cost nothing.
 */
export function createProver(): (claim: Claim) => boolean | undefined {
  let work = 0

  /** True, false, or the next fact to settle. */
  function valueOf(
    claim: Claim,
    assumed: Map<Fact, boolean>,
    known: Map<Claim, boolean | Fact>,
  ): boolean | Fact {
    work += 1
    if (typeof claim === 'boolean') return claim
    if ('isConsistent' in claim) return assumed.get(claim) ?? claim
    let value = known.get(claim)
    if (value !== undefined) return value
    if ('not' in claim) {
      const inner = valueOf(claim.not, assumed, known)
      value = typeof inner === 'boolean' ? !inner : inner
    } else {
      value = true
      for (const part of claim.all) {
        const each = valueOf(part, assumed, known)
        if (each === false || value === true) value = each
        if (value === false) break
      }
    }
    known.set(claim, value)
    return value
  }

  function search(claim: Claim, assumed: Map<Fact, boolean>, limit: number): boolean | undefined {
    if (work > limit) return undefined
    const next = valueOf(claim, assumed, new Map())
    if (typeof next === 'boolean') return next
    for (const guess of [true, false]) {
      assumed.set(next, guess)
      work += assumed.size
      const found = next.isConsistent(assumed) && search(claim, assumed, limit)
      if (found !== false) return found
    }
    assumed.delete(next)
    return false
  }

  return (claim) => search(claim, new Map(), Math.min(work + workForAClaim, workForAFunnel))
}
