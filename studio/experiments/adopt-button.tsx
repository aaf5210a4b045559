import { CheckmarkIcon } from '@sanity/icons/Checkmark'
import { Text } from '@sanity/ui'
import { useState } from 'react'
import type { ListedExperiment } from '#core/api/experiment-routes.ts'
import { rightRefusals } from '#core/staff/rights.ts'
import { callApi } from '../api.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { useRight } from '../kit/use-member.ts'
import { useTask } from '../kit/use-task.ts'

interface AdoptButtonProps {
  experiment: ListedExperiment
  /** Its key. */
  arm: string
  isPrimary?: boolean
  onDone?: () => void
}

/** One click for a winner that `isPrimary`. Any other arm, or one that only some visitors met, asks first. */
export function AdoptButton({ experiment, arm, isPrimary, onDone }: AdoptButtonProps) {
  const { id, arms, status, audience, funnel } = experiment
  const { run, isBusy } = useTask()
  const [isAsking, setIsAsking] = useState(false)
  const isLocked = !useRight('prices') && experiment.changesPrices
  const title = arms.find(({ key }) => key === arm)?.title
  if (!title || !funnel || (status !== 'running' && status !== 'stopped')) return null

  const isFirst = arm === arms[0]?.key
  const text = `${isFirst ? 'Keep' : 'Adopt'} “${title}”`
  const adopt = () => callApi('POST /admin/experiments/:id/adopt', { id, arm }).then(onDone)
  const outcome = isFirst
    ? `The experiment ends, and ${funnel.title} stays as it is.`
    : experiment.kind === 'funnel'
      ? `The experiment ends, and everyone who follows the link of ${funnel.title} gets this funnel.`
      : `The experiment ends, and this arm is published as ${funnel.title}. Its linked clones inherit the change, and no other funnel does. You can roll it back under Versions.`
  return (
    <>
      <SmallButton
        icon={CheckmarkIcon}
        text={text}
        tone={isPrimary ? 'primary' : 'default'}
        title={isLocked ? rightRefusals.prices : outcome}
        disabled={isLocked}
        loading={isBusy}
        onClick={() =>
          isPrimary && !audience ? void run(adopt, `Everyone now gets “${title}”`) : setIsAsking(true)
        }
      />
      {isAsking && (
        <ConfirmDialog
          title={text}
          confirmText={isFirst ? 'End the experiment' : 'Adopt and publish'}
          onConfirm={adopt}
          onClose={() => setIsAsking(false)}
        >
          <Text size={1}>{outcome}</Text>
          {audience && !isFirst && (
            <Note tone="caution" title={`It will be for everyone. It was tested on fewer: ${audience}.`} />
          )}
        </ConfirmDialog>
      )}
    </>
  )
}
