import TextField from '@mui/material/TextField'
import { useMemo } from 'react'
import { isEmail } from '#core/validation.ts'
import { suggestEmail } from '#web/shared/email-suggestion.ts'
import { useT } from '#web/shared/page-context.tsx'
import type { EmailDraft } from './use-email-draft.ts'
import styles from './checkout.module.css'

export function EmailField({ draft, isLocked }: { draft: EmailDraft; isLocked: boolean }) {
  const t = useT()
  const { text, fault, input, type, keep } = draft
  const suggestion = useMemo(() => (isEmail(text.trim()) ? suggestEmail(text) : undefined), [text])

  function accept(email: string) {
    type(email)
    keep(email)
  }

  return (
    <div>
      <TextField
        type="email"
        name="email"
        autoComplete="email"
        label={t('checkout.emailLabel')}
        value={text}
        inputRef={input}
        error={Boolean(fault)}
        helperText={fault && t(`checkout.${fault}`)}
        onChange={(event) => type(event.target.value)}
        onBlur={() => keep(text)}
        slotProps={{
          htmlInput: { readOnly: isLocked, autoCapitalize: 'none', spellCheck: false, 'aria-required': true },
          formHelperText: { role: 'alert' },
        }}
      />
      <div aria-live="polite">
        {suggestion && !isLocked && (
          <button type="button" className={styles.suggestion} onClick={() => accept(suggestion)}>
            {t('checkout.emailSuggestion', { email: suggestion })}
          </button>
        )}
      </div>
    </div>
  )
}
