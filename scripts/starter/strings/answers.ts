export const answersStrings = { yes: 'Yes', no: 'No' }
