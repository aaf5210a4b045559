import { combineSlices, configureStore } from '@reduxjs/toolkit'
import { useDispatch, useSelector } from 'react-redux'

/** A feature adds its slice with `slice.injectInto(rootReducer)`, so its code loads only with its screens. */
export const rootReducer = combineSlices({ themeMode: () => 'light' as const })

export const createStore = () => configureStore({ reducer: rootReducer, devTools: false })

type Store = ReturnType<typeof createStore>

export const useAppDispatch = useDispatch.withTypes<Store['dispatch']>()
export const useAppSelector = useSelector.withTypes<ReturnType<Store['getState']>>()
