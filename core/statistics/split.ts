/** The chance that a sound split is ever called off, however often it is looked at. */
const falseAlarmRate = 0.001

/** The faults that are looked for, as changes in an arm's log odds: from 1% to twelvefold, either way. */
const tilts = Array.from({ length: 9 }, (_, step) => 0.01 * 2 ** step).flatMap((tilt) => [tilt, -tilt])

export interface ArmSplit {
  visitors: number
  /** Averaged over all visitors, if the weights changed. */
  expected_share: number | null
}

/**
 * Whether visitors reached the arms in other shares than the weights say. Undefined when those are unknown.
 * The evidence is a mean of likelihood ratios, so Ville's inequality bounds the false alarms. Using the
 * average share for weights that changed can only lower it, by Jensen's.
 */
export function isSplitOff(arms: ArmSplit[]): boolean | undefined {
  if (arms.some(({ expected_share }) => expected_share === null)) return undefined
  const everyone = arms.reduce((sum, { visitors }) => sum + visitors, 0)
  let evidence = 0
  for (const { visitors, expected_share: share } of arms)
    for (const tilt of tilts)
      evidence += Math.exp(tilt * visitors - everyone * Math.log1p((share ?? 0) * Math.expm1(tilt)))
  return evidence / (arms.length * tilts.length) >= 1 / falseAlarmRate
}
