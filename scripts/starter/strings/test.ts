export const testStrings = { score: 'Score' }
