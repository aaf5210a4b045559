/** The English interface strings, by group. Each group becomes one document in the Studio. */
export const starterStrings: Record<string, Record<string, string>> = {}
