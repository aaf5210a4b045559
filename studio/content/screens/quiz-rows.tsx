import { closestCenter, DndContext, PointerSensor, useSensor, useSensors } from '@dnd-kit/core'
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable'
import { AddIcon } from '@sanity/icons/Add'
import { ArrowDownIcon } from '@sanity/icons/ArrowDown'
import { ArrowUpIcon } from '@sanity/icons/ArrowUp'
import { CogIcon } from '@sanity/icons/Cog'
import { CopyIcon } from '@sanity/icons/Copy'
import { StackIcon } from '@sanity/icons/Stack'
import { TransferIcon } from '@sanity/icons/Transfer'
import { TrashIcon } from '@sanity/icons/Trash'
import { Button, Flex, SrOnly } from '@sanity/ui'
import type { ReactNode } from 'react'
import { GroupHeading } from './group-heading.tsx'
import { RowMenu, type Choice } from './row-menu.tsx'
import type { ScreenRowProps } from './screen-row.tsx'
import { answersOf, type Screen, type ScreenBlock, type Screens } from './screens.ts'
import { SortableRow } from './sortable-row.tsx'
import { rowIdOf } from './step-order.ts'
import { useStepJobs } from './use-step-jobs.tsx'
import { useStepMoves } from './use-step-moves.ts'

interface QuizRowsProps {
  screens: Screens
  rowOf: (screen: Screen, extras?: Partial<ScreenRowProps>) => ReactNode
}

const dragAfter = { activationConstraint: { distance: 4 } }

/** The blocks and their steps, which can be added, moved and removed here. */
export function QuizRows({ screens, rowOf }: QuizRowsProps) {
  const { blocks, rowIds, announcement, moveOnto, moveBy } = useStepMoves(screens)
  const jobs = useStepJobs(screens)
  const sensors = useSensors(useSensor(PointerSensor, dragAfter))

  const removal = (step: Screen): Choice => ({
    text: 'Remove from this funnel…',
    icon: TrashIcon,
    tone: 'critical',
    onClick: () => jobs.remove(step),
  })

  const stepChoices = (step: Screen, block: ScreenBlock): (Choice | false)[] => [
    { text: 'Add a step after it…', icon: AddIcon, onClick: () => jobs.add(block, step) },
    answersOf(step, screens.language).length > 0 && {
      text: 'Add a step for some answers…',
      icon: TransferIcon,
      onClick: () => jobs.branch(block, step),
    },
    { text: 'Duplicate', icon: CopyIcon, onClick: () => jobs.duplicate(block, step) },
    { text: 'Move up', icon: ArrowUpIcon, onClick: () => moveBy(step.documentId, -1) },
    { text: 'Move down', icon: ArrowDownIcon, onClick: () => moveBy(step.documentId, 1) },
    removal(step),
  ]

  const headingOf = (block: ScreenBlock) => (
    <GroupHeading title={block.title}>
      {!screens.isClone && (
        <RowMenu
          about={block.title}
          choices={[
            { text: 'Title, timer and test', icon: CogIcon, onClick: () => jobs.openBlock(block) },
            { text: 'Add a block after it…', icon: StackIcon, onClick: () => jobs.addBlock(block) },
            block.steps.length + block.test.length === 0 && {
              text: 'Remove this empty block',
              icon: TrashIcon,
              tone: 'critical',
              onClick: () => jobs.removeBlock(block),
            },
          ]}
        />
      )}
    </GroupHeading>
  )

  const endOf = (block: ScreenBlock | undefined) =>
    block && (
      <>
        {block.test.map((screen, index) => rowOf(screen, { isNested: index > 0 }))}
        <Flex paddingLeft={4} paddingY={1}>
          <Button
            mode="bleed"
            tone="primary"
            fontSize={1}
            padding={3}
            icon={AddIcon}
            text="Add a step"
            aria-label={`Add a step to ${block.title}`}
            onClick={() => jobs.add(block, block.steps.at(-1))}
          />
        </Flex>
      </>
    )

  const stepRow = (step: ScreenBlock['steps'][number], block: ScreenBlock) => (
    <SortableRow
      key={step.documentId}
      id={step.documentId}
      moving={{ title: step.title, onStep: (by) => moveBy(step.documentId, by) }}
    >
      {(handle) => (
        <>
          {rowOf(step, { handle, menu: <RowMenu about={step.title} choices={stepChoices(step, block)} /> })}
          {step.followUps.map((extra) =>
            rowOf(extra, {
              isNested: true,
              menu: <RowMenu about={extra.title} choices={[removal(extra)]} />,
            }),
          )}
        </>
      )}
    </SortableRow>
  )

  // What lies between two blocks' steps is one row, so that a step can be dragged across it.
  const boundaryRow = (block: ScreenBlock, index: number) => (
    <SortableRow key={`block ${block.key}`} id={rowIdOf({ blockKey: block.key })}>
      {() => (
        <>
          {endOf(blocks[index - 1])}
          {headingOf(block)}
        </>
      )}
    </SortableRow>
  )

  return (
    <>
      {blocks[0] && headingOf(blocks[0])}
      <DndContext
        sensors={sensors}
        collisionDetection={closestCenter}
        onDragEnd={({ active, over }) => over && moveOnto(String(active.id), String(over.id))}
      >
        <SortableContext items={rowIds.slice(1)} strategy={verticalListSortingStrategy}>
          {blocks.flatMap((block, index) => [
            ...(index > 0 ? [boundaryRow(block, index)] : []),
            ...block.steps.map((step) => stepRow(step, block)),
          ])}
        </SortableContext>
      </DndContext>
      {endOf(blocks.at(-1))}
      {blocks.length === 0 && !screens.isClone && (
        <Button mode="ghost" icon={StackIcon} text="Add a block of steps" onClick={() => jobs.addBlock()} />
      )}
      <SrOnly aria-live="polite">{announcement}</SrOnly>
      {jobs.dialog}
    </>
  )
}
