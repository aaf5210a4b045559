import { newId } from '#schemas/fields/new-id.ts'

/** As Sanity's own reference input writes it: weak until what it refers to has been published. */
export const referenceTo = (id: string, type: string, isPublished: boolean) => ({
  _type: 'reference',
  _ref: id,
  ...(!isPublished && { _weak: true, _strengthenOnPublish: { type } }),
})

export const newKey = (): string => newId('k').slice(2) + newId('k').slice(2)

export const newDocumentId = (type: string): string => `${type.replace(/_.*/, '')}-${newKey()}${newKey()}`
