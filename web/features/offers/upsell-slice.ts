import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { Offer } from '#core/model/sale.ts'
import { rootReducer } from '#web/shared/store.ts'

export interface Stage {
  label: 'purchase' | 'bonus' | 'account' | 'addOffer' | 'createAccount' | 'getApp'
  number?: number
}

export interface UpsellState {
  /** The purchase is stage 0, so this also counts the stages that are done. */
  activeStageIndex: number
  activeUpsellId: string | null
  stages: Stage[]
  upsells: Offer[]
}

const initialState: UpsellState = { activeStageIndex: 1, activeUpsellId: null, stages: [], upsells: [] }

export function stagesFor(offerCount: number, hasPassword: boolean): Stage[] {
  const isLong = offerCount > 1
  const offers = Array.from({ length: offerCount }, (_, index): Stage =>
    isLong ? { label: 'bonus', number: index + 1 } : { label: 'addOffer' },
  )
  const last = isLong ? 'account' : hasPassword ? 'getApp' : 'createAccount'
  return [{ label: 'purchase' }, ...offers, { label: last }]
}

function moveTo(state: UpsellState, stage: number) {
  state.activeStageIndex = Math.min(stage, state.upsells.length + 1)
  state.activeUpsellId = state.upsells[state.activeStageIndex - 1]?.id ?? null
}

export const upsellSlice = createSlice({
  name: 'upsell',
  initialState,
  reducers: {
    upsellsLoaded(
      state,
      { payload }: PayloadAction<{ upsells: Offer[]; storedStage: string | undefined; hasPassword: boolean }>,
    ) {
      const stage = Number(payload.storedStage)
      state.upsells = payload.upsells
      state.stages = stagesFor(payload.upsells.length, payload.hasPassword)
      moveTo(state, Number.isInteger(stage) && stage >= 1 ? stage : 1)
    },
    /** Names the offer that is being left, so that a repeated tap cannot pass over the next one. */
    offerPassed(state, { payload: offerId }: PayloadAction<string>) {
      if (state.activeUpsellId === offerId) moveTo(state, state.activeStageIndex + 1)
    },
  },
}).injectInto(rootReducer)

export const { upsellsLoaded, offerPassed } = upsellSlice.actions

export const isLastStage = ({ activeStageIndex, upsells, stages }: UpsellState): boolean =>
  stages.length > 0 && activeStageIndex === upsells.length + 1
