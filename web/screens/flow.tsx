'use client'

import { useEffect, useState } from 'react'
import type { QuizPart } from '#core/model/quiz.ts'
import type { FlowRequest } from '#core/page-request.ts'
import { currentEntry } from '#web/features/journey/history.ts'
import { opened } from '#web/features/journey/journey-slice.ts'
import { openJourney, type OpenedJourney } from '#web/features/journey/open-journey.ts'
import { Opening } from '#web/features/quiz/opening.tsx'
import { takeOver } from '#web/features/quiz/take-over.ts'
import { FailureScreen } from '#web/shared/failure-screen.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { rememberFunnel } from '#web/shared/saved-progress.ts'
import { useAppDispatch } from '#web/shared/store.ts'
import { JourneyScreens } from './journey-screens.tsx'

/** React leaves alone what the server drew in an element with this, so the early script can change it freely. */
const leftAsServed = { __html: '' }
const transparent = { display: 'contents' }

/** One funnel, from its landing to the welcome screen, with no further page load. */
export function Flow({ quiz, flow }: { quiz: QuizPart; flow: FlowRequest }) {
  const { language } = usePage()
  const t = useT()
  const dispatch = useAppDispatch()
  const [journey, setJourney] = useState<OpenedJourney | 'failed'>()

  useEffect(() => {
    async function open() {
      rememberFunnel(quiz.funnelId)
      const found = await openJourney(quiz, flow, language, t)
      // An experiment may have shown another funnel's page to a visit that is under way.
      rememberFunnel(found.quiz.funnelId)
      await takeOver((earlyAnswers) => {
        const progress = { ...found.progress, answers: { ...found.progress.answers, ...earlyAnswers } }
        dispatch(opened({ progress, expirationTime: found.expirationTime, wanted: currentEntry().place }))
        setJourney(found)
      })
    }
    open().catch(() => setJourney('failed'))
  }, [quiz, flow, language, t, dispatch])

  if (journey === 'failed') return <FailureScreen retry={() => location.reload()} />
  if (journey) return <JourneyScreens opened={journey} />
  if (typeof window === 'undefined')
    return <div style={transparent}>{flow.isLanding && <Opening quiz={quiz} flow={flow} />}</div>
  return <div style={transparent} dangerouslySetInnerHTML={leftAsServed} suppressHydrationWarning />
}
