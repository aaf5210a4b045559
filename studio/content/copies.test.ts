import { expect, test } from 'vitest'
import { isAddressId } from '#core/content/ids.ts'
import { asCopy, formerIdsAfter } from './copies.ts'

test.each([
  ['step_select_one', 'stepId'],
  ['offer', 'offerId'],
  ['test', 'id'],
  ['funnel', 'funnelId'],
])('a duplicated %s gets a valid id of its own', (_type, field) => {
  const copy = asCopy({ _type, [field]: 'original', options: [{ value: 'kept' }] })
  expect(copy[field]).not.toBe('original')
  expect(isAddressId(copy[field])).toBe(true)
  expect(copy.options).toEqual([{ value: 'kept' }])
})

test('a funnel’s old address is kept when it changes, and released when it returns', () => {
  expect(formerIdsAfter({ funnelId: 'a' }, { funnelId: 'a' })).toBeUndefined()
  expect(formerIdsAfter({ funnelId: 'a' }, { funnelId: 'b', formerIds: ['z'] })).toEqual(['z', 'a'])
  expect(formerIdsAfter({ funnelId: 'b' }, { funnelId: 'a', formerIds: ['a'] })).toEqual(['b'])
})
