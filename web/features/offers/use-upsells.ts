import { useEffect } from 'react'
import { offersFor } from '#core/billing/offers.ts'
import type { SalePart } from '#core/model/sale.ts'
import { useCountry } from '#web/shared/geo.ts'
import { sessionStore } from '#web/shared/storage.ts'
import { useAppDispatch, useAppSelector } from '#web/shared/store.ts'
import { offerPassed, upsellSlice, upsellsLoaded } from './upsell-slice.ts'

const stageKey = 'active_stage'

/** Call it with each new purchase, so that a stage left by an earlier one hides no offer. */
export const forgetStage = (): void => sessionStore.remove(stageKey)

/** Loads the offers of the visitor's country once `isBuyer`. */
export function useUpsells(sale: SalePart, isBuyer: boolean, hasPassword: boolean) {
  const dispatch = useAppDispatch()
  const state = useAppSelector(upsellSlice.selectSlice)
  const country = useCountry()

  useEffect(() => {
    if (!isBuyer || country === undefined) return
    const upsells = offersFor(sale, country ?? undefined)
    dispatch(upsellsLoaded({ upsells, storedStage: sessionStore.get(stageKey), hasPassword }))
  }, [dispatch, sale, country, isBuyer, hasPassword])

  const pass = (offerId: string) =>
    dispatch((run, getState) => {
      run(offerPassed(offerId))
      sessionStore.set(stageKey, String(upsellSlice.selectSlice(getState()).activeStageIndex))
    })

  return { ...state, offer: state.upsells.find(({ id }) => id === state.activeUpsellId), pass }
}
