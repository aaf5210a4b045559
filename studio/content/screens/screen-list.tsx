import { UndoIcon } from '@sanity/icons/Undo'
import { Button } from '@sanity/ui'
import { memo, useMemo } from 'react'
import { useClient } from 'sanity'
import type { FunnelOutcome } from '#core/model/compiled.ts'
import { useTask } from '../../kit/use-task.ts'
import { apiVersion } from '../api-version.ts'
import { defaultPartsOf, rulesOf } from '../flow-map/rule-words.ts'
import { MakeAnother } from '../funnels/make-another.tsx'
import { changeSteps } from './change-funnel.ts'
import { GroupHeading } from './group-heading.tsx'
import { QuizRows } from './quiz-rows.tsx'
import { marksOf } from './screen-marks.ts'
import { ScreenRow, type ScreenRowProps } from './screen-row.tsx'
import type { Screen, Screens } from './screens.ts'

export const ScreenList = memo(function ScreenList({
  screens,
  outcome,
}: {
  screens: Screens
  outcome: FunnelOutcome | undefined
}) {
  const client = useClient({ apiVersion })
  const { run } = useTask()
  const rules = useMemo(() => rulesOf(defaultPartsOf(outcome)?.quiz.quiz ?? []), [outcome])

  const rowOf = (screen: Screen, extras?: Partial<ScreenRowProps>) => (
    <ScreenRow
      key={`${screen.documentId} ${screen.role}`}
      screen={screen}
      marks={marksOf(screen, outcome?.problems ?? [])}
      rule={rules.get(screen.entry.string('stepId') ?? '')}
      {...extras}
    />
  )

  const restoring = ({ documentId: stepId, title }: Screen) => (
    <Button
      mode="bleed"
      fontSize={1}
      padding={2}
      icon={UndoIcon}
      text="Restore"
      aria-label={`Restore ${title}`}
      onClick={() => run(() => changeSteps(client, screens.funnel.id, { action: 'restore', stepId }))}
    />
  )

  const groups = { Sale: screens.sale, Prices: screens.prices, 'Offers after the purchase': screens.offers }
  return (
    <nav aria-label="Screens">
      {rowOf(screens.landing)}
      <QuizRows screens={screens} rowOf={rowOf} />
      {screens.removed.length > 0 && <GroupHeading title="Left out of this funnel" />}
      {screens.removed.map((step) => rowOf(step, { marks: [], menu: restoring(step) }))}
      {Object.entries(groups).map(
        ([title, members]) =>
          members.length > 0 && (
            <div key={title}>
              <GroupHeading title={title} />
              {members.map((screen) => rowOf(screen))}
            </div>
          ),
      )}
      <MakeAnother funnelId={screens.funnel.id} />
    </nav>
  )
})
