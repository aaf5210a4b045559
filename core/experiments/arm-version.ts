/** For each experiment of a version, in their order, the place of the visitor's arm. Undefined for one they are not in. */
export type Picks = (number | undefined)[]

export interface Picked {
  /** The version that was published. */
  base: string
  picks: Picks
}

/** `via` is the funnel whose link the visitor followed, when a test of whole funnels sent them here. */
export interface ArmVersion extends Picked {
  via?: Picked
}

const pattern = /^([0-9a-f]{32})(?:-([0-9x]{0,9})(?:-([0-9a-f]{32})-([0-9x]{1,9}))?)?$/

const written = (picks: Picks) =>
  picks.some((pick) => pick !== undefined) ? picks.map((pick) => pick ?? 'x').join('') : ''
const read = (text = ''): Picks => text.split('').map((each) => (each === 'x' ? undefined : Number(each)))

/**
 * A visitor's version is the published one with their arms behind it, such as `9f3c…-1x`. So whatever keeps a
 * visit on its version keeps it in its arms, and out of an experiment that began later.
 */
export function armVersionId({ base, picks, via }: ArmVersion): string {
  if (via) return [base, written(picks), via.base, written(via.picks)].join('-')
  return written(picks) ? `${base}-${written(picks)}` : base
}

export function parseVersionId(id: string): ArmVersion | undefined {
  const [, base, picks, viaBase, viaPicks] = pattern.exec(id) ?? []
  if (!base) return undefined
  return { base, picks: read(picks), ...(viaBase && { via: { base: viaBase, picks: read(viaPicks) } }) }
}

/** The published version, without the arms. */
export const baseVersion = (id: string): string => parseVersionId(id)?.base ?? id

export const hasArms = (id: string): boolean => baseVersion(id) !== id
