import { expect, test } from 'vitest'
import { parseAddress, sitePages } from './addresses.ts'

test.each(sitePages)('the page /%s is not taken for a language', (page) => {
  expect(parseAddress(`/${page}`)).toEqual({ language: undefined, kind: 'page', page })
  expect(parseAddress(`/pt-BR/${page}`)).toEqual({ language: 'pt-BR', kind: 'page', page })
})
