import { createAsyncThunk, createSlice, isFulfilled, isPending, isRejected } from '@reduxjs/toolkit'
import { useEffect } from 'react'
import { toFailure, type Failure } from './failure.ts'
import { rootReducer, useAppDispatch, useAppSelector } from './store.ts'

interface UiState {
  /** Both are keyed by the async action's name. */
  pending: Record<string, boolean>
  errors: Record<string, Failure>
}

const initialState: UiState = {
  pending: { 'auth/loadCurrentUser': true, 'geo/lookUpCountry': true },
  errors: {},
}
const nameOf = (action: { type: string }) => action.type.slice(0, action.type.lastIndexOf('/'))

export const uiSlice = createSlice({
  name: 'ui',
  initialState,
  reducers: {
    errorDismissed(state, { payload: name }: { payload: string }) {
      delete state.errors[name]
    },
  },
  extraReducers: (builder) =>
    builder
      .addMatcher(isPending, (state, action) => {
        state.pending[nameOf(action)] = true
      })
      .addMatcher(isFulfilled, (state, action) => {
        delete state.pending[nameOf(action)]
        delete state.errors[nameOf(action)]
      })
      .addMatcher(isRejected, (state, action) => {
        delete state.pending[nameOf(action)]
        state.errors[nameOf(action)] = toFailure(action.error)
      }),
}).injectInto(rootReducer)

/** An async action whose progress and failure the UI state records. */
export const createAction = <Result, Input = void>(
  name: string,
  perform: (input: Input) => Promise<Result>,
) =>
  createAsyncThunk<Result, Input, { serializedErrorType: Failure }>(name, perform, {
    serializeError: toFailure,
  })

export type AsyncAction<Result, Input> = ReturnType<typeof createAction<Result, Input>>

/** `run` resolves with the action's result, or with undefined after a failure, which `error` then holds. */
export function useAction<Result, Input>(action: AsyncAction<Result, Input>) {
  const dispatch = useAppDispatch()
  const name = action.typePrefix
  const isPending = useAppSelector((state) => uiSlice.selectSlice(state).pending[name] ?? false)
  const error = useAppSelector((state) => uiSlice.selectSlice(state).errors[name])
  useEffect(() => () => void dispatch(uiSlice.actions.errorDismissed(name)), [dispatch, name])

  const run = (input: Input): Promise<Result | undefined> =>
    dispatch(action(input as Input & undefined))
      .unwrap()
      .catch(() => undefined)

  // Hidden during a retry, so that the same failure is announced again.
  return { run, isPending, error: isPending ? undefined : error }
}
