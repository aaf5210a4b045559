import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react'
import type { Visit } from '#core/api/visit.ts'
import { replay, timeUpAnswer } from '#core/quiz/replay.ts'
import { profileOf } from '#core/quiz/visitor.ts'
import { answeredIn } from '#core/scoring/score.ts'
import { hasFinishedTest, secondsInTest } from '#core/scoring/test-run.ts'
import { usePage } from '#web/shared/page-context.tsx'
import { withRetries } from '#web/shared/retry.ts'
import { useAppDispatch } from '#web/shared/store.ts'
import { track } from '#web/shared/track.ts'
import { answered, testEnded } from './journey-slice.ts'
import type { OpenedJourney } from './open-journey.ts'
import type { Delivery } from './send-result.ts'
import type { Journey } from './use-journey.ts'

/** Closes the funnel's test once it is finished, and sends the result as soon as there is an account for it. */
export function useTestRun(opened: OpenedJourney, { progress, expirationTime }: Journey, visit: Visit) {
  const { quiz } = opened
  const { test } = quiz
  const { answers, testEndedAt: endedAt, isSubscriber } = progress
  const { pixelId } = usePage()
  const dispatch = useAppDispatch()
  const [delivery, setDelivery] = useState<Delivery>()
  const isFinished = useMemo(() => hasFinishedTest(quiz, answers), [quiz, answers])
  const visited = isFinished ? replay(quiz, answers).visited : []
  const email = progress.buyerEmail ?? profileOf(visited).email
  const seconds = secondsInTest(quiz, progress.timerStarts, endedAt)

  const close = useEffectEvent(() => {
    if (!test) return
    // As when its time is up, Back cannot reopen it: what was sent is what the teaser and the report show.
    dispatch(answered(timeUpAnswer(test.blockId)))
    dispatch(testEnded(Date.now()))
    const isTimeUp = answeredIn(test, visited).length < test.stepIds.length
    track('test_done', { test_id: test.id, test_type: test.type, is_time_up: isTimeUp })
  })
  useLayoutEffect(() => {
    if (isFinished && endedAt === undefined) close()
  }, [isFinished, endedAt])

  const send = useEffectEvent(async (signal: AbortSignal) => {
    if (!test || endedAt === undefined) return
    // The prices may have moved to a newer version since; the answers belong to this one.
    const taken = { ...visit, version: opened.progress.version }
    const run = { quiz, test, visit: taken, visited, endedAt, seconds, email, expirationTime, pixelId }
    const { deliverResult } = await withRetries(() => import('./send-result.ts'))
    await deliverResult(run, signal, setDelivery)
  })
  const canSend = isFinished && endedAt !== undefined && (isSubscriber || email !== undefined)
  useEffect(() => {
    if (!canSend) return undefined
    const sending = new AbortController()
    const start = () => void send(sending.signal).catch(() => !sending.signal.aborted && start())
    start()
    return () => sending.abort()
  }, [canSend, email])

  return { isFinished, seconds, delivery }
}
