import { createSlice } from '@reduxjs/toolkit'
import { useEffect } from 'react'
import { apiHeaders } from './api.ts'
import { rootReducer, useAppDispatch, useAppSelector } from './store.ts'
import { createAction } from './ui-slice.ts'

/** Undefined until the look-up ends, and null when the country is not known. */
type Country = string | null | undefined

export const lookUpCountry = createAction('geo/lookUpCountry', async () =>
  (await apiHeaders('HEAD /auth/web/client')).get('client-country'),
)

export const geoSlice = createSlice({
  name: 'geo',
  initialState: { country: undefined as Country },
  reducers: {},
  extraReducers: (builder) =>
    builder
      .addCase(lookUpCountry.fulfilled, (_state, { payload }) => ({ country: payload }))
      .addCase(lookUpCountry.rejected, () => ({ country: null })),
}).injectInto(rootReducer)

export function useCountry(): Country {
  const dispatch = useAppDispatch()
  const { country } = useAppSelector(geoSlice.selectSlice)
  useEffect(() => {
    if (country === undefined) void dispatch(lookUpCountry())
  }, [dispatch, country])
  return country
}
