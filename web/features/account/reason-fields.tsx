import { useState } from 'react'
import { Field } from '#web/shared/field.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { SelectField } from '#web/shared/select-field.tsx'

export const reasonIn = (valueOf: (name: string) => string) => ({
  reason: valueOf('reason') || undefined,
  comment: valueOf('comment').trim() || undefined,
})

/** One line until it is used, so that the question never pushes the cancel button away. */
export function ReasonFields() {
  const t = useT()
  const { reasons } = usePage().cancellation
  const [reason, setReason] = useState('')
  if (reasons.length === 0) return null

  return (
    <>
      <SelectField
        name="reason"
        label={t('account.reason')}
        options={[{ value: '', text: t('account.noReason') }, ...reasons]}
        value={reason}
        onChange={setReason}
      />
      {reason && (
        <Field
          name="comment"
          label={t('account.comment')}
          multiline
          minRows={2}
          inputProps={{ maxLength: 1000 }}
        />
      )}
    </>
  )
}
