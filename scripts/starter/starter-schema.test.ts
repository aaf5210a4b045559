import { expect, test } from 'vitest'
import { schemaTypes } from '#schemas/schema-types.ts'
import { starterDocuments } from './starter-documents.ts'

const typeNamed = (name) => schemaTypes.find((type) => type.name === name)

/** The paths of values that the Studio would show as unknown, mistyped or off their list. */
function misfits(value, field, path) {
  if (!field) return [path]
  const { type, fields, of, options } = { ...typeNamed(field.type), ...field }
  if (type.startsWith('internationalizedArray')) return value[0]?._type === `${type}Value` ? [] : [path]
  if (type === 'reference') return value._ref ? [] : [path]
  if (of) {
    const memberFor = (item) =>
      of.find((member) => (member.name ?? member.type) === (item._type ?? typeof item))
    return value.flatMap((item, index) => misfits(item, memberFor(item), `${path}[${index}]`))
  }
  if (fields)
    return Object.entries(value)
      .filter(([name]) => !name.startsWith('_') && name !== 'asset')
      .flatMap(([name, inner]) =>
        misfits(
          inner,
          fields.find((each) => each.name === name),
          `${path}.${name}`,
        ),
      )
  const isListed = options?.list?.some((choice) => choice.value === value) ?? true
  return isListed && typeof value === (['email', 'text', 'url'].includes(type) ? 'string' : type)
    ? []
    : [path]
}

const misfitsIn = (document) => misfits(document, typeNamed(document._type), document._id)

test('every field of the starter content is one that the Studio can edit', () => {
  expect(starterDocuments().flatMap(misfitsIn)).toEqual([])
  expect(misfitsIn({ _id: 'stray', _type: 'tariff', period: 'year', colour: 'red' })).toEqual([
    'stray.period',
    'stray.colour',
  ])
})
