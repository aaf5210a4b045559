import type { Claim } from '#core/model/copy.ts'
import type { Fact } from '#core/model/quiz.ts'
import { pictures, type Picture } from '../pictures.ts'
import type { ItemData } from './quiz-data.ts'
import { line, lines } from './text.ts'

export interface StarterDocument {
  _id: string
  _type: string
  [field: string]: unknown
}

export type AssetIdOf = (fileName: string) => string
export type PictureOf = (name: Picture | undefined) => object | undefined

export const reference = (id: string) => ({ _type: 'reference', _ref: id })

export const references = (ids: string[]) => ids.map((id) => ({ _key: id, ...reference(id) }))

/** An array field. Its keys come from position, so that every run gives the same documents. */
export const list = <Item>(
  type: string,
  items: Item[] | undefined,
  fieldsOf: (item: Item) => object | undefined,
) => items?.map((item, index) => ({ _type: type, _key: `${type}${index}`, ...fieldsOf(item) }))

export const picturesFrom =
  (assetIdOf: AssetIdOf): PictureOf =>
  (name) =>
    name && { _type: 'picture', asset: reference(assetIdOf(`${name}.svg`)), alt: line(pictures[name]) }

export const listItems = (items: ItemData[] | undefined) =>
  list('listItem', items, ({ emoji, title, text }) => ({ emoji, title: line(title), text: lines(text) }))

export const facts = (items: Fact[] | undefined) =>
  list('fact', items, ({ emoji, label, value }) => ({ emoji, label: line(label), text: line(value) }))

export const claims = (items: Claim[] | undefined) =>
  list('claim', items, ({ value, label, sample }) => ({ figure: line(value), label: line(label), sample }))

/** The builders leave unused fields undefined, which a stored document cannot hold. */
export const asStored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value))
