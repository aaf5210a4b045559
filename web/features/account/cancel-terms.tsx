import type { Cancellation } from '#core/api/billing-routes.ts'
import { Notice } from '#web/shared/notice.tsx'
import { useWording } from './use-wording.ts'

export const cancelIcon =
  'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 3v4M16 3v4M9.5 10.5l5 5M14.5 10.5l-5 5'

/** When access ends and, after late notice, the date and amount of the renewal that still happens. */
export function CancelTerms({ cancellation }: { cancellation: Cancellation }) {
  const { cancelTerms } = useWording()
  return (
    <Notice
      tone={cancellation.last_renewal ? 'warning' : 'info'}
      title={cancellation.product_name}
      text={cancelTerms(cancellation)}
    />
  )
}
