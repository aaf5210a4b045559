import { Badge, Button } from '@sanity/ui'
import type { ReactNode } from 'react'
import type { CustomerPayment, CustomerSubscription } from '#core/api/customer-routes.ts'
import { dateText, moneyText, timeText } from '#core/customers/wording.ts'
import type { ActionProps } from './action-dialog.tsx'
import { AgreementDialog } from './agreement-dialog.tsx'
import { CancelDialog, FreeDaysDialog, RefundDialog } from './billing-dialogs.tsx'
import { Row, smallButton, StateBadge } from './parts.tsx'

export type OpenDialog = (draw: (props: ActionProps) => ReactNode) => void

export function PlanRow({ plan, open }: { plan: CustomerSubscription; open: OpenDialog }) {
  const { product_name, is_add_on, state, started_at, access_until, next_charge } = plan
  const isOver = state === 'ended'
  const showsEnd = !next_charge || state === 'past_due' || state === 'cancelling'
  return (
    <Row
      title={product_name}
      badges={<StateBadge state={state} />}
      lines={[
        [
          is_add_on && 'Add-on',
          `Since ${dateText(started_at)}`,
          next_charge && `Next payment ${moneyText(next_charge)} on ${dateText(next_charge.at)}`,
          showsEnd && `${isOver ? 'Ended on' : 'Access until'} ${dateText(access_until)}`,
        ],
      ]}
    >
      {!isOver && (
        <>
          <Button
            {...smallButton}
            text="Grant free days…"
            onClick={() => open((props) => <FreeDaysDialog {...props} plan={plan} />)}
          />
          <Button
            {...smallButton}
            text={state === 'cancelling' && !next_charge ? 'End now…' : 'Cancel…'}
            onClick={() => open((props) => <CancelDialog {...props} plan={plan} />)}
          />
        </>
      )}
    </Row>
  )
}

function PaymentBadges({
  status,
  decline_code,
  amount,
  currency,
  refunded,
  refunding,
  dispute,
}: CustomerPayment) {
  if (status === 'declined') return <Badge tone="critical">Declined ({decline_code})</Badge>
  if (status === 'pending') return <Badge tone="caution">Awaiting the bank</Badge>
  const isAllBack = refunded > 0 && refunded === amount
  return (
    <>
      {isAllBack ? <Badge>Refunded</Badge> : <Badge tone="positive">Paid</Badge>}
      {refunded > 0 && !isAllBack && <Badge>{moneyText({ amount: refunded, currency })} refunded</Badge>}
      {refunding > 0 && <Badge tone="caution">Refunding {moneyText({ amount: refunding, currency })}</Badge>}
      {dispute && <Badge tone={dispute === 'won' ? 'default' : 'critical'}>Dispute {dispute}</Badge>}
    </>
  )
}

export function PaymentRow({ payment, open }: { payment: CustomerPayment; open: OpenDialog }) {
  const { order_id, number, at, product_name, status, paid_with, provider, provider_id, refundable } = payment
  return (
    <Row
      title={`${moneyText(payment)} for ${product_name}`}
      badges={<PaymentBadges {...payment} />}
      lines={[
        [timeText(at), paid_with, status === 'paid' && `Receipt ${number}`],
        [provider, provider_id ?? payment.id],
      ]}
    >
      {refundable > 0 && (
        <Button
          {...smallButton}
          text="Refund…"
          onClick={() => open((props) => <RefundDialog {...props} payment={payment} />)}
        />
      )}
      {status === 'paid' && (
        <Button
          {...smallButton}
          text="Agreement"
          onClick={() => open((props) => <AgreementDialog {...props} orderId={order_id} />)}
        />
      )}
    </Row>
  )
}
