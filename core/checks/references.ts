import { error, type Check } from './check.ts'

export const references: Check = ({ uses, library }) =>
  uses.brokenReferences.map((reference) => {
    if (!reference.has('_ref')) return error(reference, '', `${reference.name} has not been chosen.`)
    const fault = library.target(reference)
      ? 'is the wrong kind of document'
      : 'is not published, or has been deleted'
    return error(reference, '', `${reference.name} ${fault}.`)
  })
