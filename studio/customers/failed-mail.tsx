import { Badge } from '@sanity/ui'
import { StateLink } from 'sanity/router'
import type { FailedMail } from '#core/api/customer-routes.ts'
import { timeText } from '#core/customers/wording.ts'
import { Row, Rows, Section } from './parts.tsx'

export function FailedMails({ mails, isLinked = false }: { mails: FailedMail[]; isLinked?: boolean }) {
  if (mails.length === 0) return null
  return (
    <Section title="Failed mail">
      <Rows>
        {mails.map(({ id, customer_id, title, to, at, error, next_try_at }) => (
          <Row
            key={id}
            title={
              <>
                {title}, to{' '}
                {isLinked && customer_id ? (
                  <StateLink state={{ customerId: customer_id }}>{to}</StateLink>
                ) : (
                  to
                )}
              </>
            }
            badges={
              <Badge tone={next_try_at ? 'caution' : 'critical'}>
                {next_try_at ? 'Waiting' : 'Given up'}
              </Badge>
            }
            lines={[[error], [timeText(at), next_try_at && `Next try ${timeText(next_try_at)}`]]}
          />
        ))}
      </Rows>
    </Section>
  )
}
