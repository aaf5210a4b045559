import { useState } from 'react'
import { useClient } from 'sanity'
import type { Place } from '#core/patches/patch.ts'
import { useTask } from '../../kit/use-task.ts'
import { apiVersion } from '../api-version.ts'
import { changeSteps } from './change-funnel.ts'
import type { Screens } from './screens.ts'
import { orderRowsOf, placeAt, rowIdOf, withMove } from './step-order.ts'

/** The blocks with the moves that are still on their way to the store, and the ways to make one. */
export function useStepMoves(screens: Screens) {
  const client = useClient({ apiVersion })
  const { run } = useTask()
  const [pending, setPending] = useState<(Place & { stepId: string })[]>([])
  const [announcement, setAnnouncement] = useState('')
  const blocks = pending.reduce(withMove, screens.blocks)
  const rows = orderRowsOf(blocks)
  const indexOf = (rowId: string) => rows.findIndex((row) => rowIdOf(row) === rowId)

  async function moveTo(stepId: string, index: number) {
    const place = placeAt(rows, stepId, index)
    if (!place) return
    const move = { stepId, ...place }
    const block = blocks.find(({ key }) => key === place.blockKey)
    const after = block?.steps.find(({ documentId }) => documentId === place.afterId)
    setAnnouncement(after ? `Moved after ${after.title}` : `Moved to the start of ${block?.title}`)
    setPending((moves) => [...moves, move])
    await run(() => changeSteps(client, screens.funnel.id, { action: 'move', ...move }))
    setPending((moves) => moves.filter((each) => each !== move))
  }

  return {
    blocks,
    rowIds: rows.map(rowIdOf),
    announcement,
    moveOnto: (stepId: string, rowId: string) => void moveTo(stepId, indexOf(rowId)),
    moveBy: (stepId: string, by: number) => void moveTo(stepId, indexOf(stepId) + by),
  }
}
