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

test('a tab that is behind keeps the answers of one that is ahead, but a new visit starts clean', () => {
  const expirationTime = Date.now() + 60_000
  const progressWith = (answers) => ({ version: 'v1', answers, timerStarts: {} })
  const [later, changed] = [
    { ...age, stepId: 'later' },
    { ...age, value: '60+' },
  ]
  writeProgress('tabs', progressWith({ age, later }), expirationTime)
  writeProgress('tabs', progressWith({ age: changed }), expirationTime)
  expect(readProgress('tabs').progress.answers).toEqual({ age: changed, later })
  writeProgress('tabs', progressWith({ age }), expirationTime + 1)
  expect(readProgress('tabs').progress.answers).toEqual({ age })
})
