import { useEffect, useState } from 'react'
import type { RouteOutput } from '#core/api/contract.ts'
import { roleDescriptions } from '#core/staff/rights.ts'
import { callApi } from '../api.ts'
import { Card } from './card.tsx'
import { Field, Form, NameField, NewPasswordField } from './form.tsx'

/** Where an invitation or a password link leads. */
export function Join({ onSignedIn }: { onSignedIn: () => void }) {
  const [token] = useState(() => new URLSearchParams(location.search).get('token') ?? '')
  const [link, setLink] = useState<RouteOutput<'POST /admin/join/check'> | Error>()
  useEffect(() => void callApi('POST /admin/join/check', { token }).then(setLink, setLink), [token])

  if (!link) return <output className="entrance entrance-loading">Checking your link…</output>
  if (link instanceof Error) {
    return (
      <Card title="This link cannot be used" lead={link.message}>
        <button type="button" className="entrance-action" onClick={() => location.assign('/studio')}>
          Go to sign-in
        </button>
      </Card>
    )
  }

  const { title, may } = roleDescriptions[link.role]
  return (
    <Card
      title={link.is_new ? 'Create your account' : 'Choose a new password'}
      lead={link.is_new ? `Your role: ${title}. ${may}` : 'This signs you out everywhere else.'}
    >
      <Form
        action={link.is_new ? 'Create account' : 'Save password'}
        onSubmit={(read) =>
          callApi('POST /admin/join', {
            token,
            password: read('password'),
            ...(link.is_new && { name: read('name') }),
          }).then(onSignedIn)
        }
      >
        {link.is_new && <NameField />}
        <Field label="E-mail address" name="email" autoComplete="username" value={link.email} readOnly />
        <NewPasswordField />
      </Form>
    </Card>
  )
}
