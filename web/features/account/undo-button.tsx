import { useState, type ComponentProps } from 'react'
import { Button } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { useT } from '#web/shared/page-context.tsx'
import { useAction } from '#web/shared/ui-slice.ts'
import { undoCancel } from './account-actions.ts'
import type { TaskProps } from './outcome.ts'

export function UndoButton({
  id,
  onDone,
  ...button
}: TaskProps & ComponentProps<typeof Button> & { id: string }) {
  const t = useT()
  const undo = useAction(undoCancel)
  // Every undo button sees the same action, and only the one that was tapped should show its progress.
  const [wasTapped, setTapped] = useState(false)

  async function keep() {
    setTapped(true)
    if (await undo.run(id)) await onDone({ tone: 'success', title: t('account.undone') })
  }

  return (
    <>
      <Button
        compact
        data-action="undo-cancel"
        busy={wasTapped && undo.isPending}
        onClick={keep}
        {...button}
      />
      <ErrorNotice error={wasTapped && undo.error} />
    </>
  )
}
