import { afterEach, expect, test, vi } from 'vitest'
import { geoSlice, lookUpCountry } from './geo.ts'
import { createStore } from './store.ts'
import { uiSlice } from './ui-slice.ts'

afterEach(() => vi.unstubAllGlobals())

test('the interface starts light, with the auth and geo actions pending', () => {
  const state = createStore().getState()
  expect(state.themeMode).toBe('light')
  expect(Object.keys(uiSlice.selectSlice(state).pending)).toEqual([
    'auth/loadCurrentUser',
    lookUpCountry.typePrefix,
  ])
})

test.each([
  ['CA', async () => new Response(null, { headers: { 'client-country': 'CA' } })],
  [null, async () => new Response(null)],
  [null, () => Promise.reject(new TypeError('Failed to fetch'))],
])('the geo look-up ends with the country %s', async (country, fetch) => {
  vi.stubGlobal('document', { documentElement: { dataset: {} } })
  vi.stubGlobal('fetch', fetch)
  const store = createStore()
  await store.dispatch(lookUpCountry())
  expect(geoSlice.selectSlice(store.getState())).toEqual({ country })
  expect(uiSlice.selectSlice(store.getState()).pending).not.toHaveProperty([lookUpCountry.typePrefix])
})
