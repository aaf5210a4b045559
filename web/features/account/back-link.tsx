import { useT } from '#web/shared/page-context.tsx'
import { closeView } from './use-view.ts'

export function BackLink() {
  const t = useT()
  return (
    <button type="button" data-action="back" onClick={closeView}>
      {t('account.back')}
    </button>
  )
}
