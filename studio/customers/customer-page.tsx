import { ArrowLeftIcon } from '@sanity/icons/ArrowLeft'
import { Badge, Button, Flex } from '@sanity/ui'
import { useState } from 'react'
import { useStateLink } from 'sanity/router'
import type { Customer } from '#core/api/customer-routes.ts'
import { dateText } from '#core/customers/wording.ts'
import { Loaded } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { ToolPage } from '../kit/tool-page.tsx'
import { useApi } from '../kit/use-api.ts'
import { AddressDialog, EraseDialog, ResendDialog } from './account-dialogs.tsx'
import { PaymentRow, PlanRow, type OpenDialog } from './billing-rows.tsx'
import { FailedMails } from './failed-mail.tsx'
import { Rows, Section, smallButton } from './parts.tsx'
import { Timeline } from './timeline.tsx'

const introOf = ({ name, country, language, created_at }: Customer) =>
  [name, country, language && `Language ${language}`, `Since ${dateText(created_at)}`]
    .filter(Boolean)
    .join(' · ')

function Account({ customer, open }: { customer: Customer; open: OpenDialog }) {
  const { erased_at, is_address_proven, has_password, marketing_opt_in, is_locked } = customer
  if (erased_at) return <Note title={`Erased on ${dateText(erased_at)}. Only payment records remain.`} />
  return (
    <>
      <Flex gap={2} wrap="wrap">
        <Badge tone={is_address_proven ? 'positive' : 'default'}>
          {is_address_proven ? 'Address confirmed' : 'Has opened no mailed link'}
        </Badge>
        <Badge>{has_password ? 'Has a password' : 'No password'}</Badge>
        <Badge>{marketing_opt_in ? 'Opted in to offers' : 'Not opted in to offers'}</Badge>
      </Flex>
      {is_locked && (
        <Note
          tone="caution"
          title="Locked until a mailed link is opened, because another browser paid with this address. Resend access to unlock it."
        />
      )}
      <Flex gap={2} wrap="wrap">
        <Button
          {...smallButton}
          text="Resend access…"
          onClick={() => open((props) => <ResendDialog {...props} />)}
        />
        <Button
          {...smallButton}
          text="Correct the address…"
          onClick={() => open((props) => <AddressDialog {...props} />)}
        />
        <Button
          {...smallButton}
          tone="critical"
          text="Erase…"
          onClick={() => open((props) => <EraseDialog {...props} />)}
        />
      </Flex>
    </>
  )
}

function Billing({ customer: { subscriptions, payments }, open }: { customer: Customer; open: OpenDialog }) {
  if (subscriptions.length + payments.length === 0) {
    return <Note title="No payment under this address. If they say they paid, search by amount and date." />
  }
  return (
    <>
      {subscriptions.length > 0 && (
        <Section title="Subscriptions">
          <Rows>
            {subscriptions.map((plan) => (
              <PlanRow key={plan.id} plan={plan} open={open} />
            ))}
          </Rows>
        </Section>
      )}
      <Section title="Payments">
        <Rows>
          {payments.map((payment) => (
            <PaymentRow key={payment.id} payment={payment} open={open} />
          ))}
        </Rows>
      </Section>
    </>
  )
}

export function CustomerPage({ id }: { id: string }) {
  // Mail and refunds finish by themselves, a moment after they are asked for.
  const loading = useApi('GET /admin/customers/:id', { id }, { refreshMs: 10_000 })
  const [dialog, setDialog] = useState<{ draw: Parameters<OpenDialog>[0] }>()
  const open: OpenDialog = (draw) => setDialog({ draw })
  const back = useStateLink({ state: {} })
  const { data } = loading

  function onClose() {
    setDialog(undefined)
    loading.reload()
  }

  return (
    <ToolPage
      title={
        <span style={{ overflowWrap: 'anywhere' }}>
          {data ? data.email || 'Erased customer' : 'Customer'}
        </span>
      }
      intro={data && introOf(data)}
      actions={
        <Button as="a" {...back} {...smallButton} mode="bleed" icon={ArrowLeftIcon} text="All customers" />
      }
    >
      <Loaded from={loading}>
        {(customer) => (
          <>
            <Account customer={customer} open={open} />
            <FailedMails mails={customer.failed_mail} />
            <Billing customer={customer} open={open} />
            <Timeline events={customer.timeline} />
            {dialog?.draw({ customer, onClose })}
          </>
        )}
      </Loaded>
    </ToolPage>
  )
}
