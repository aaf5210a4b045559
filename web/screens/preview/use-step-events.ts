import { useEffect, useEffectEvent, useRef } from 'react'
import type { Answer, Step } from '#core/model/quiz.ts'
import { chosenValues } from '#core/tracking/steps.ts'
import { track } from '#web/shared/track.ts'

/** The quiz's events, for the panel. `step` is undefined past the quiz. Returns what tracks an answer. */
export function useStepEvents(step: Step | undefined, isLanding: boolean): (answer: Answer) => void {
  const shown = useRef<{ id: string; at: number }>(undefined)
  const arrive = useEffectEvent(() => {
    const before = shown.current
    if (step?.id === before?.id) return
    shown.current = step && { id: step.id, at: Date.now() }
    const left = before ? { previous: before.id, previous_ms: Date.now() - before.at } : {}
    if (!step) return track('quiz_complete', left)
    if (isLanding && !before) track('funnel_start')
    track('step_view', { step: step.id, ...left })
    if (step.type === 'email') track('email_screen_view')
  })
  useEffect(() => arrive(), [step?.id])

  return (answer) => {
    const values = step && chosenValues(step, answer)
    if (values) track('step_answer', { step: answer.stepId, values })
    if (step?.type !== 'email') return
    track('email_submit')
    track('create_account')
  }
}
