import { afterEach, expect, test, vi } from 'vitest'
import { progressKey, readProgress, writeProgress } from './saved-progress.ts'
import { localStore } from './storage.ts'

const age = { stepId: 'age', value: '25-34', text: '25–34' }

afterEach(() => vi.useRealTimers())

test('saved progress is restored until it expires, and then removed', () => {
  vi.useFakeTimers({ now: 1000 })
  const progress = { version: 'v1', answers: { age }, timerStarts: { test: 500 } }
  writeProgress('adhd', progress, 2000)
  expect(readProgress('adhd')).toEqual({ progress, expirationTime: 2000 })
  expect(readProgress('other')).toBeUndefined()
  vi.setSystemTime(2000)
  expect(readProgress('adhd')).toBeUndefined()
  expect(localStore.get(progressKey('adhd'))).toBeUndefined()
})

test('progress of format 1 opens as it was stored, less what is damaged', () => {
  const answers = { age, broken: null, typed: { value: 7 }, list: { ...age, options: 'a' } }
  localStore.setJson(progressKey('adhd'), {
    data: { format: 1, version: 'v1', answers, timerStarts: { test: 'x' } },
    expirationTime: Date.now() + 1000,
  })
  expect(readProgress('adhd').progress).toEqual({ version: 'v1', answers: { age }, timerStarts: {} })
})

test.each(['', '{', 'null', '[]', '{"data":7,"expirationTime":9e15}'])(
  'the stored text "%s" reads as no progress',
  (text) => {
    localStore.set(progressKey('adhd'), text)
    expect(readProgress('adhd')).toBeUndefined()
  },
)
