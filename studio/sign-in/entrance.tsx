import { callApi } from '../api.ts'
import { Card } from './card.tsx'
import { Field, Form, NameField, NewPasswordField } from './form.tsx'

const EmailField = () => <Field label="E-mail address" name="email" type="email" autoComplete="username" />

function SignIn({ linkWasUsed, onSignedIn }: { linkWasUsed: boolean; onSignedIn: () => void }) {
  const lead = linkWasUsed
    ? 'That link has already been used. Sign in with the account it created.'
    : 'Edit and publish your funnels.'
  return (
    <Card title="Sign in" lead={lead}>
      <Form
        action="Sign in"
        onSubmit={(read) =>
          callApi('POST /admin/session', { email: read('email'), password: read('password') }).then(
            onSignedIn,
          )
        }
      >
        <EmailField />
        <Field
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          hint="Forgotten it? An administrator can give you a link to choose a new one."
        />
      </Form>
    </Card>
  )
}

function FirstAdministrator({ token, onSignedIn }: { token: string; onSignedIn: () => void }) {
  return (
    <Card
      title="Create your account"
      lead="You will be this installation’s first administrator. The link works once."
    >
      <Form
        action="Create account"
        onSubmit={(read) =>
          callApi('POST /admin/setup', {
            token,
            name: read('name'),
            email: read('email'),
            password: read('password'),
          }).then(onSignedIn)
        }
      >
        <NameField />
        <EmailField />
        <NewPasswordField />
      </Form>
    </Card>
  )
}

/** What someone who is not signed in sees, at whatever Studio address they opened. */
export function Entrance({ needsSetup, onSignedIn }: { needsSetup: boolean; onSignedIn: () => void }) {
  const token = new URLSearchParams(location.search).get('token')
  if (!needsSetup) return <SignIn linkWasUsed={Boolean(token)} onSignedIn={onSignedIn} />
  if (token) return <FirstAdministrator token={token} onSignedIn={onSignedIn} />
  return (
    <Card
      title="Nobody has an account yet"
      lead={
        <>
          When the server starts, it prints a one-time link that contains <code>/studio/setup</code>. Open
          that link to create the first administrator.
        </>
      }
    />
  )
}

export function Unreachable() {
  return (
    <Card
      title="The Studio could not be opened"
      lead="The server did not answer. Check your connection, then try again."
    >
      <button type="button" className="entrance-action" onClick={() => location.reload()}>
        Try again
      </button>
    </Card>
  )
}
