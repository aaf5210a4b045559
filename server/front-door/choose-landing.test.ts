import { expect, test } from 'vitest'
import { withLandingOf } from './choose-landing.ts'

const page = { language: 'en', flow: { version: 'v1' } }
const versions = { part: async () => ({ value: { landings: [{ id: 'owls' }] } }) }

test.each(['?landing=owls', '?utm_source=x&landing=Owls%20'])('%s picks the variant', async (search) => {
  expect((await withLandingOf(page, search, versions)).flow.landing).toBe('owls')
})

test.each(['', '?landing=', '?landing=larks', '?landing=__proto__', '?landing=%E0%A4%A'])(
  '"%s" gives the usual page, under the usual cache key',
  async (search) => {
    expect(await withLandingOf(page, search, versions)).toBe(page)
  },
)
