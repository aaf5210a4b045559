import { useState } from 'react'
import type { AnyProviderFormProps, FormFailure } from '#web/shared/payment/provider-form.ts'
import { FormFailed } from './form-states.tsx'
import { providers } from './registry.ts'

export function ProviderCardForm({ form, onFailure, ...props }: AnyProviderFormProps) {
  const [hasFailed, setFailed] = useState(false)
  const CardForm = providers[form.provider]?.CardForm
  // A page that was loaded before the provider was added.
  if (!CardForm) return <FormFailed onRetry={() => location.reload()} />
  if (hasFailed) return <FormFailed onRetry={() => setFailed(false)} />

  function fail(failure: FormFailure) {
    setFailed(true)
    onFailure?.(failure)
  }
  return <CardForm {...props} config={form.config} onFailure={fail} />
}
