import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { refreshToken, setRefreshToken } from '../session.ts'
import { createStore } from '../store.ts'
import { uiSlice } from '../ui-slice.ts'
import { authSlice, cancelSubscription, loadCurrentUser, signOut } from './auth-slice.ts'
import { pathOnThisSite } from './guards.ts'

const addOn = {
  id: 'add-on',
  type: 'recurring-upsell',
  status: 'active',
  next_charge_at: '2030-02-01T00:00:00Z',
}
const main = { ...addOn, id: 'main', type: 'subscription' }
const user = { email: 'buyer@example.com', subscriptions: [addOn, main] }
const settled = { isUserPending: false, isSubscriptionPending: false }

const answers = (data) => async () => Response.json({ data })
const fails = (code, status) => async () => Response.json({ error: { code, message: '' } }, { status })
const drops = () => Promise.reject(new TypeError('Failed to fetch'))
const serverThat = (respond) => vi.stubGlobal('fetch', respond)

let store
const auth = () => authSlice.selectSlice(store.getState())
const ui = () => uiSlice.selectSlice(store.getState())

beforeEach(async () => {
  vi.stubGlobal('document', { documentElement: { dataset: {} } })
  store = createStore()
  setRefreshToken('first')
  serverThat(answers(user))
  await store.dispatch(loadCurrentUser())
})
afterEach(() => vi.unstubAllGlobals())

const geoPending = { 'geo/lookUpCountry': true }

describe('the auth state', () => {
  it('starts pending, and is pending again while the user loads', async () => {
    store = createStore()
    const pending = { isUserPending: true, isSubscriptionPending: true }
    expect([auth(), ui().pending]).toEqual([pending, { 'auth/loadCurrentUser': true, ...geoPending }])
    await store.dispatch(loadCurrentUser())
    const loading = store.dispatch(loadCurrentUser())
    expect(auth()).toMatchObject(pending)
    await loading
  })

  it('holds the user and the displayed subscription', () => {
    expect(auth()).toEqual({ ...settled, token: 'first', user, subscription: main })
  })

  it('drops the user and the token when the account is gone', async () => {
    serverThat(fails(401011, 401))
    await store.dispatch(loadCurrentUser())
    expect([auth(), refreshToken()]).toEqual([settled, undefined])
  })

  it('keeps the stored token through an outage, and records the error until a success', async () => {
    serverThat(drops)
    await store.dispatch(loadCurrentUser())
    expect([auth(), refreshToken()]).toEqual([settled, 'first'])
    expect(ui()).toEqual({ pending: geoPending, errors: { 'auth/loadCurrentUser': { failure: 'offline' } } })
    serverThat(answers(user))
    await store.dispatch(loadCurrentUser())
    expect(ui()).toEqual({ pending: geoPending, errors: {} })
  })

  it('clears the user and the subscription on cancelling', async () => {
    await store.dispatch(cancelSubscription({ id: 'main' }))
    expect(auth()).toEqual({ ...settled, token: 'first' })
  })

  it('clears everything on a sign-out that fails, and ignores the cookie that is left', async () => {
    serverThat(drops)
    await store.dispatch(signOut())
    expect([auth(), refreshToken()]).toEqual([settled, undefined])
    const server = vi.fn(answers(user))
    serverThat(server)
    await store.dispatch(loadCurrentUser())
    expect([auth(), server.mock.calls.map(([path]) => path)]).toEqual([settled, ['/api/auth/logout']])
  })
})

describe('the page to return to after signing in', () => {
  it.each(['/account#card', '/de/flow/adhd/checkout?plan=1'])('may be %s', (path) => {
    expect(pathOnThisSite(path)).toBe(path)
  })

  it.each([
    '',
    'account',
    'https://elsewhere.example',
    '//elsewhere.example',
    '/\\elsewhere.example',
    '/\t/elsewhere.example',
    '/.//elsewhere.example',
    'javascript:void(0)',
    '//',
  ])('is never %j', (path) => {
    expect(pathOnThisSite(path)).toBeUndefined()
  })
})
