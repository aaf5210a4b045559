/** The most that one list may hold. Beyond it the list is cut, and the publish refused. */
export const listLimits = {
  blocks: 50,
  steps: 500,
  additionalSteps: 100,
  options: 50,
  conditions: 50,
  sections: 30,
  tariffs: 12,
  offers: 10,
  languages: 50,
  other: 100,
}

export const stepsInAFunnel = 500

/** More would not fit on a phone's screen with the puzzle. */
export const mostAnswersToAQuestion = 6

/** Characters, in each language. */
export const textLimits = { line: 300, text: 2000, copy: 2000, longText: 100_000 }

/** Hosted Sanity's, which the embedded store does not enforce. The dataset's is that of the free plan. */
export const sanityLimits = { attributesInADocument: 1000, attributesInADataset: 2000, depth: 20 }
