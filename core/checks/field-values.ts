import { error, type Check } from './check.ts'

/** Amounts, lengths, colours, codes and choices: whatever a reader refused. */
export const fieldValues: Check = ({ uses }) =>
  uses.badValues.map(({ entry, field, expected }) =>
    error(entry, field, `${entry.nameOf(field)} must be ${expected}.`),
  )
