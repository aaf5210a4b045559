import { useState, type ReactNode } from 'react'
import { useClient } from 'sanity'
import { objectsIn } from '#core/content/raw.ts'
import { itemPath } from '#core/patches/field-path.ts'
import type { Place } from '#core/patches/patch.ts'
import { useTask } from '../../kit/use-task.ts'
import { apiVersion } from '../api-version.ts'
import { AddStepDialog } from '../gallery/add-step-dialog.tsx'
import { copyOfStep } from '../gallery/new-step.ts'
import { AddBlockDialog } from './add-block-dialog.tsx'
import { childAt, useOpenBeside } from './beside.tsx'
import { changeFunnel, changeSteps, type Joining } from './change-funnel.ts'
import { RemoveStepDialog } from './remove-step-dialog.tsx'
import { dependsOn, stepIdsOf, type Screen, type ScreenBlock, type Screens } from './screens.ts'

type Asking =
  | { job: 'add'; place: Place; definer?: Screen }
  | { job: 'remove'; step: Screen }
  | { job: 'addBlock'; afterKey?: string }

/** A new branch comes after those that the question already has. */
function lastOfBranches({ steps }: ScreenBlock, question: Screen): Screen {
  const later = steps.slice(steps.findIndex(({ documentId }) => documentId === question.documentId) + 1)
  const end = later.findIndex((step) => !dependsOn(step, question.documentId))
  return (end < 0 ? later : later.slice(0, end)).at(-1) ?? question
}

/** What the list's buttons and menus do, and the dialog that one of them has opened. */
export function useStepJobs(screens: Screens) {
  const client = useClient({ apiVersion })
  const open = useOpenBeside()
  const { run } = useTask()
  const [asking, setAsking] = useState<Asking>()
  const funnelId = screens.funnel.id
  const onClose = () => setAsking(undefined)
  const placeAfter = (block: ScreenBlock, step?: Screen) => ({
    blockKey: block.key,
    afterId: step?.documentId,
  })

  async function join(place: Place, joining: Joining) {
    const { _id, _type } = joining.step
    await changeSteps(client, funnelId, { action: 'add', stepId: _id, ...place }, joining)
    open(childAt({ documentId: _id, documentType: _type }))
  }

  function dialogFor(asked: Asking): ReactNode {
    const given = { screens, onClose }
    if (asked.job === 'remove') return <RemoveStepDialog {...given} step={asked.step} />
    if (asked.job === 'addBlock') return <AddBlockDialog {...given} afterKey={asked.afterKey} />
    return (
      <AddStepDialog {...given} definer={asked.definer} onAdd={(joining) => join(asked.place, joining)} />
    )
  }

  return {
    dialog: asking && dialogFor(asking),
    add: (block: ScreenBlock, after?: Screen) => setAsking({ job: 'add', place: placeAfter(block, after) }),
    branch: (block: ScreenBlock, definer: Screen) =>
      setAsking({ job: 'add', place: placeAfter(block, lastOfBranches(block, definer)), definer }),
    duplicate: (block: ScreenBlock, step: Screen) =>
      void run(() =>
        join(placeAfter(block, step), { step: copyOfStep(step.entry, stepIdsOf(screens)), state: 'new' }),
      ),
    remove: (step: Screen) => setAsking({ job: 'remove', step }),
    addBlock: (after?: ScreenBlock) => setAsking({ job: 'addBlock', afterKey: after?.key }),
    openBlock: ({ key }: ScreenBlock) =>
      open(
        childAt({ documentId: funnelId, documentType: 'funnel', path: `${itemPath('blocks', key)}.title` }),
      ),
    removeBlock: ({ key }: ScreenBlock) =>
      void run(() =>
        changeFunnel(client, funnelId, (funnel) => {
          if (objectsIn(objectsIn(funnel.blocks).find(({ _key }) => _key === key)?.steps).length > 0)
            throw new Error('That block is not empty any more.')
          return [{ unset: [itemPath('blocks', key)] }]
        }),
      ),
  }
}
