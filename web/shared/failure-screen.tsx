import { Button } from './button.tsx'
import { MessageScreen } from './message-screen.tsx'
import { useT } from './page-context.tsx'

export function FailureScreen({ retry }: { retry(): void }) {
  const t = useT()
  return (
    <MessageScreen screen="error" symbol="🔌" heading={t('shell.errorHeading')} text={t('shell.errorText')}>
      <Button data-action="next" onClick={retry}>
        {t('shell.tryAgain')}
      </Button>
    </MessageScreen>
  )
}
