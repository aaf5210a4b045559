import { describe, expect, it } from 'vitest'
import { isLastStage, offerPassed, stagesFor, upsellSlice, upsellsLoaded } from './upsell-slice.ts'

const { reducer } = upsellSlice
const load = (ids, storedStage) =>
  reducer(undefined, upsellsLoaded({ upsells: ids.map((id) => ({ id })), storedStage, hasPassword: false }))

describe('offer stages', () => {
  it.each([
    [2, false, 'purchase bonus1 bonus2 account'],
    [3, true, 'purchase bonus1 bonus2 bonus3 account'],
    [1, false, 'purchase addOffer createAccount'],
    [1, true, 'purchase addOffer getApp'],
    [0, false, 'purchase createAccount'],
  ])('are labelled by the number of offers: %i, password set %s', (count, hasPassword, labels) => {
    expect(
      stagesFor(count, hasPassword)
        .map(({ label, number = '' }) => label + number)
        .join(' '),
    ).toBe(labels)
  })

  it('start at 1 with no active offer until the offers are loaded', () => {
    const state = upsellSlice.getInitialState()
    expect(state).toMatchObject({ activeStageIndex: 1, activeUpsellId: null })
    expect(isLastStage(state)).toBe(false)
  })

  it.each([
    [undefined, 1, 'a'],
    ['2', 2, 'b'],
    ['3', 3, null],
    ['99', 3, null],
    ['0', 1, 'a'],
    ['two', 1, 'a'],
  ])('resume at the stored stage: %s', (stored, activeStageIndex, activeUpsellId) => {
    expect(load(['a', 'b'], stored)).toMatchObject({ activeStageIndex, activeUpsellId })
  })

  it('advance once for each offer, however often it is passed', () => {
    const second = [offerPassed('a'), offerPassed('a')].reduce(reducer, load(['a', 'b']))
    expect([second.activeUpsellId, isLastStage(second)]).toEqual(['b', false])
    expect(isLastStage(reducer(second, offerPassed('b')))).toBe(true)
  })

  it('count one stage as done while a single offer is active, and two after it', () => {
    const active = load(['a'])
    expect([active.activeStageIndex, reducer(active, offerPassed('a')).activeStageIndex]).toEqual([1, 2])
  })
})
