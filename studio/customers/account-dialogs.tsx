import { TextInput } from '@sanity/ui'
import { useState } from 'react'
import { isEmail, normaliseEmail } from '#core/validation.ts'
import { callApi } from '../api.ts'
import { Labelled } from '../kit/labelled.tsx'
import { Note } from '../kit/note.tsx'
import { ActionDialog, type ActionProps } from './action-dialog.tsx'

export const ResendDialog = (props: ActionProps) => (
  <ActionDialog
    {...props}
    title="Resend access"
    confirmText="Send the link"
    effect={`A new sign-in link goes to ${props.customer.email}. If that address is wrong, correct it instead.`}
    act={(action) => callApi('POST /admin/customers/:id/resend-access', action)}
  />
)

export function AddressDialog(props: ActionProps) {
  const { customer } = props
  const [typed, setTyped] = useState(customer.email)
  const email = normaliseEmail(typed)
  const ifInUse =
    ' The old address has been in use, so it is told, and its password and sessions stop working.'
  return (
    <ActionDialog
      {...props}
      title="Correct the address"
      confirmText="Change the address"
      isDisabled={!isEmail(email) || email === customer.email}
      effect={`A sign-in link goes to the new address.${customer.is_address_proven ? ifInUse : ''}`}
      act={(action) => callApi('POST /admin/customers/:id/address', { ...action, email })}
    >
      <Note
        tone="caution"
        title="Whoever reads the new address gets this account. First ask for something only the buyer knows, such as the amount, the date and the card’s last four digits."
      />
      <Labelled label="New address">
        <TextInput
          inputMode="email"
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      </Labelled>
    </ActionDialog>
  )
}

export function EraseDialog(props: ActionProps) {
  const { email } = props.customer
  const [typed, setTyped] = useState('')
  return (
    <ActionDialog
      {...props}
      title="Erase this customer"
      tone="critical"
      confirmText="Erase for good"
      isDisabled={normaliseEmail(typed) !== email}
      effect="Their address, name, answers, results and mail are erased, and that cannot be undone. Any subscription ends now, with no refund. Payment and agreement records stay, without name or address, so leave those out of the reason."
      act={(action) => callApi('POST /admin/customers/:id/erase', action)}
    >
      <Labelled label={`Type ${email} to confirm`}>
        <TextInput
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      </Labelled>
    </ActionDialog>
  )
}
