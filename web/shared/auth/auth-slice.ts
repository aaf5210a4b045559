import { createSlice, isAnyOf } from '@reduxjs/toolkit'
import type { Profile } from '#core/api/account-routes.ts'
import type { Subscription } from '#core/api/billing-routes.ts'
import type { RouteRequest } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import { displayedSubscription } from '#core/billing/displayed-subscription.ts'
import { api } from '../api.ts'
import { isSignedOut, toFailure } from '../failure.ts'
import { refreshToken, setRefreshToken } from '../session.ts'
import { localStore } from '../storage.ts'
import { rootReducer, useAppSelector } from '../store.ts'
import { createAction } from '../ui-slice.ts'

interface AuthState {
  token?: string
  user?: Profile
  /** The displayed subscription. */
  subscription?: Subscription
  isUserPending: boolean
  isSubscriptionPending: boolean
}

const loading = { isUserPending: true, isSubscriptionPending: true }
const settled = { isUserPending: false, isSubscriptionPending: false }

/** Only the server can remove its cookie. When it could not be reached, this says that the cookie is not to be used. */
const unfinishedSignOut = 'signing_out'

async function endSession() {
  localStore.set(unfinishedSignOut, 'true')
  try {
    await api('GET /auth/logout', {})
  } catch (error) {
    if (!isSignedOut(toFailure(error))) throw error
  } finally {
    setRefreshToken(undefined)
  }
  localStore.remove(unfinishedSignOut)
}

// Asked even without a token: with storage blocked, the cookie alone holds the session.
export const loadCurrentUser = createAction('auth/loadCurrentUser', async () => {
  const tokenBefore = refreshToken()
  if (tokenBefore) localStore.remove(unfinishedSignOut)
  if (localStore.get(unfinishedSignOut)) {
    await endSession().catch(() => undefined)
    throw new ApiError('sessionIssue', 'Signed out.')
  }
  try {
    return { user: await api('GET /profile', {}), token: refreshToken() }
  } catch (error) {
    // The stored token outlives an outage, and one from a sign-in that happened meanwhile is not ours to drop.
    if (isSignedOut(toFailure(error)) && refreshToken() === tokenBefore) setRefreshToken(undefined)
    throw error
  }
})

export const signOut = createAction('auth/signOut', endSession)

export const cancelSubscription = createAction(
  'auth/cancelSubscription',
  (input: RouteRequest<'POST /profile/subscription/cancel'>) =>
    api('POST /profile/subscription/cancel', input),
)

export const authSlice = createSlice({
  name: 'auth',
  initialState: loading as AuthState,
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addCase(loadCurrentUser.pending, (state) => ({ ...state, ...loading }))
      .addCase(loadCurrentUser.fulfilled, (_state, { payload: { user, token } }) => ({
        ...settled,
        token,
        user,
        subscription: displayedSubscription(user.subscriptions),
      }))
      .addCase(cancelSubscription.fulfilled, ({ token }) => ({ ...settled, token }))
      .addMatcher(isAnyOf(loadCurrentUser.rejected, signOut.fulfilled, signOut.rejected), () => settled),
}).injectInto(rootReducer)

export const useAuth = () => useAppSelector(authSlice.selectSlice)
