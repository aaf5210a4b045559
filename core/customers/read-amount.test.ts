import { expect, test } from 'vitest'
import { readAmount } from './read-amount.ts'

test.each([
  ['19.98', ['19.98']],
  ['$19.98', ['19.98']],
  ['-19,98 €', ['19.98']],
  ['R$ 1.234,5', ['1234.5']],
  ['1 234,56 zł', ['1234.56']],
  ['USD 1,234.56', ['1234.56']],
  ['￥１９８０', ['1980']],
  ['¥1,980', ['1980', '1.980']],
  ['1,234,567', ['1234567', '1234.567']],
  ['twenty', []],
  ['1.2.3', []],
  ['9.99 or 19.98', []],
])('%s reads as %j', (typed, readings) => expect(readAmount(typed)).toEqual(readings))
