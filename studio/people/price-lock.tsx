import { LockIcon } from '@sanity/icons/Lock'
import { Flex, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { getPublishedId, useEditState, useFormValue, type FieldProps } from 'sanity'
import { freeWhileNew, isPricedField } from '#core/staff/priced-fields.ts'
import { hasRight, rightRefusals } from '#core/staff/rights.ts'
import { sanityProject, staffRole } from '../store/connection.ts'

const bare = { border: 0, margin: 0, padding: 0, minWidth: 0, opacity: 0.7 }

function Locked({ children }: { children: ReactNode }) {
  return (
    <Stack gap={3}>
      <fieldset disabled style={bare}>
        {children}
      </fieldset>
      <Flex gap={2}>
        <Text size={1} muted>
          <LockIcon />
        </Text>
        <Text size={1} muted>
          {rightRefusals.prices}
        </Text>
      </Flex>
    </Stack>
  )
}

/** Anyone may choose a new funnel's prices from those that are published. */
function LockedOncePublished({ children }: { children: ReactNode }) {
  const { published } = useEditState(getPublishedId(String(useFormValue(['_id']))), 'funnel')
  return published ? <Locked>{children}</Locked> : children
}

function LockIfPriced(props: FieldProps) {
  const type = String(useFormValue(['_type']))
  const field = props.renderDefault(props)
  const path = props.path.filter((part) => typeof part === 'string').join('.')
  if (!isPricedField(type, path)) return field
  const Lock = type === 'funnel' && freeWhileNew.includes(path) ? LockedOncePublished : Locked
  return <Lock>{field}</Lock>
}

/** Says why a price cannot be typed, before the store would refuse it. */
export function PriceLock(props: FieldProps) {
  const mayChange = sanityProject() || hasRight(staffRole(), 'prices')
  return mayChange ? props.renderDefault(props) : <LockIfPriced {...props} />
}
