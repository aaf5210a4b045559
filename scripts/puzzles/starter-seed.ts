/** Public with the source, and so is the key that it gives. */
export const starterSeed = 'mindlark'

/** The two IQ tests. Their names also begin their pictures' file names. */
export const puzzleTestNames = ['iq', 'iq-2'] as const
