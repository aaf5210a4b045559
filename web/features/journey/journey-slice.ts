import { createSlice, type PayloadAction } from '@reduxjs/toolkit'
import type { Place } from '#core/addresses.ts'
import type { Answer } from '#core/model/quiz.ts'
import type { Progress } from '#web/shared/saved-progress.ts'
import { rootReducer } from '#web/shared/store.ts'

export interface JourneyState {
  progress: Progress
  /** Counted from the start of the journey, since the server accepts a retired version for just that long. */
  expirationTime: number
  /** The place that the address asks for. The answers decide whether it is the one shown. */
  wanted: Place
}

const initialState: JourneyState = {
  progress: { version: '', answers: {}, timerStarts: {} },
  expirationTime: 0,
  wanted: { screen: 'quiz' },
}

const slice = createSlice({
  name: 'quiz',
  initialState,
  reducers: {
    opened: (_state, { payload }: PayloadAction<JourneyState>) => payload,
    answered({ progress }, { payload }: PayloadAction<Answer>) {
      progress.answers[payload.stepId] = payload
    },
    moved(state, { payload }: PayloadAction<Place>) {
      state.wanted = payload
    },
    extended(state, { payload }: PayloadAction<number>) {
      state.expirationTime = payload
    },
    timerStarted({ progress }, { payload }: PayloadAction<{ blockId: string; at: number }>) {
      if (!Object.hasOwn(progress.timerStarts, payload.blockId))
        progress.timerStarts[payload.blockId] = payload.at
    },
    testEnded({ progress }, { payload }: PayloadAction<number>) {
      progress.testEndedAt ??= payload
    },
    buyerEmailSet({ progress }, { payload }: PayloadAction<string>) {
      progress.buyerEmail = payload
    },
  },
}).injectInto(rootReducer)

export const { opened, answered, moved, extended, timerStarted, testEnded, buyerEmailSet } = slice.actions
export const selectJourney = slice.selectSlice
