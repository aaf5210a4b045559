import { combineSlices, configureStore, type Reducer } from '@reduxjs/toolkit'
import { useDispatch, useSelector } from 'react-redux'

/** A feature adds its slice with `slice.injectInto(rootReducer)`, so its code loads only with its screens. */
export const rootReducer = combineSlices({ themeMode: () => 'light' as const })

/** The state's shape is left open: each slice reads its own part with `selectSlice`. */
export const createStore = () => configureStore({ reducer: rootReducer as Reducer<object>, devTools: false })

type Store = ReturnType<typeof createStore>

export const useAppDispatch = useDispatch.withTypes<Store['dispatch']>()
/** Select with an injected slice's own selectors, which give its initial state until it has one. */
export const useAppSelector = useSelector.withTypes<Record<string, undefined>>()
