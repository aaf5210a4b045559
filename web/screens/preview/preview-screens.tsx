import { useLayoutEffect, useMemo, useState } from 'react'
import { withLanding } from '#core/landings.ts'
import type { Answer, Answers } from '#core/model/quiz.ts'
import type { PreviewAddress } from '#core/preview/address.ts'
import type { PreviewContent, PreviewScreen } from '#core/preview/model.ts'
import { arriveAt, leanings } from '#core/preview/sample-answers.ts'
import { slotsOf } from '#core/quiz/conditions.ts'
import { stepAfter, timeUpAnswer, type Position } from '#core/quiz/replay.ts'
import { definitionOf } from '#core/steps/step-definitions.ts'
import { BlockTimer } from '#web/features/quiz/block-timer.tsx'
import { QuizScreen } from '#web/features/quiz/quiz-screen.tsx'
import { PreviewSale } from './preview-sale.tsx'
import { UnfinishedBoundary } from './unfinished-boundary.tsx'
import { useStepEvents } from './use-step-events.ts'

interface Props {
  draft: PreviewContent
  screen: PreviewScreen
  address: PreviewAddress
  /** A loader that was opened to be edited stays on show. */
  holdsLoaders: boolean
  show(screenKey: string): void
}

/** Starts when its block comes on show. */
function RunningTimer(props: Omit<Parameters<typeof BlockTimer>[0], 'startedAt'>) {
  const [startedAt] = useState(Date.now)
  return <BlockTimer {...props} startedAt={startedAt} />
}

const emptyStep: Position['current'] = {
  step: { id: '', type: 'select_one', heading: [], options: [] },
  block: { id: '', steps: [], additionalSteps: [] },
  answer: undefined,
}

const register = () => Promise.resolve({ hasAccount: false })

/** The visitor's own screens and engine, with answers that live in memory and go nowhere. */
export function PreviewScreens({ draft, screen, address, holdsLoaders, show }: Props) {
  const [given, setGiven] = useState<Answers>({})
  const [walkedTo, setWalkedTo] = useState<string>()
  const quiz = useMemo(() => withLanding(draft.quiz, address.landing), [draft, address.landing])
  const stepIds = slotsOf(quiz.quiz).map(({ step }) => step.id)
  const { place } = screen
  const isQuiz = place.kind === 'step' || place.kind === 'landing'
  const { stepId, wording } =
    place.kind === 'step' ? place : { stepId: isQuiz ? stepIds[0] : undefined, wording: undefined }
  const leaning = new Map(Object.entries(leanings)).get(address.answers ?? '')
  const { position, answers } = useMemo(
    () => arriveAt(quiz, { stepId, wording, leaning, given }),
    [quiz, stepId, wording, leaning, given],
  )
  const { current, visited, previousId } = position
  const trackAnswer = useStepEvents(isQuiz ? current?.step : undefined, visited.length === 0)

  useLayoutEffect(() => {
    scrollTo(0, 0)
  }, [screen.key])

  function submit(answer: Answer) {
    if (!current) return
    if (holdsLoaders && definitionOf(current.step).role === 'loader' && walkedTo !== screen.key) return
    const onTheWay = Object.fromEntries(visited.map((passed) => [passed.step.id, passed.answer]))
    const answered = { ...given, ...onTheWay, [answer.stepId]: answer }
    const isTimeUp = answer.stepId !== current.step.id
    const following = stepAfter(quiz, isTimeUp ? answered : { ...answers, ...answered }, current.step.id)
    // An unfinished step that takes no answer would send every later one back to it.
    const here = stepIds.indexOf(current.step.id)
    const nextId =
      following !== undefined && stepIds.indexOf(following) <= here ? stepIds[here + 1] : following
    const next = nextId === undefined ? 'paywall' : `step:${nextId}`
    trackAnswer(answer)
    setGiven(answered)
    setWalkedTo(next)
    show(next)
  }

  const back = () => show(previousId === undefined ? 'landing' : `step:${previousId}`)
  const { timer, id: blockId = '' } = current?.block ?? {}
  // With no step to stand on it, the landing is still worth seeing.
  const shown = current ? position : { ...position, visited: [], current: emptyStep }
  return (
    <UnfinishedBoundary inputs={[draft, screen.key]}>
      {isQuiz ? (
        <QuizScreen
          quiz={quiz}
          position={shown}
          actions={{ submit, back, register }}
          fadesIn={false}
          timer={
            timer && (
              <RunningTimer key={blockId} timer={timer} onTimeUp={() => submit(timeUpAnswer(blockId))} />
            )
          }
        />
      ) : (
        <PreviewSale draft={draft} screen={screen} visited={visited} show={show} backToQuiz={back} />
      )}
    </UnfinishedBoundary>
  )
}
