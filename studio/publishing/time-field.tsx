import { TextInput } from '@sanity/ui'
import { addDays } from 'date-fns/addDays'
import { format } from 'date-fns/format'
import { Labelled } from '../kit/labelled.tsx'

const asTyped = (time: Date) => format(time, "yyyy-MM-dd'T'HH:mm")

export const tomorrowMorning = (now: string): string =>
  `${format(addDays(new Date(now), 1), 'yyyy-MM-dd')}T09:00`

/** What was typed is in the editor's own time zone. */
export const instantOf = (typed: string): string => new Date(typed).toISOString()

export function TimeField({
  now,
  value,
  onChange,
}: {
  now: string
  value: string
  onChange: (typed: string) => void
}) {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ')
  return (
    <Labelled
      label="Date and time"
      help={`In your time zone, ${zone}. What you see here is what goes out: later edits stay drafts.`}
    >
      <TextInput
        type="datetime-local"
        required
        min={asTyped(new Date(now))}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Labelled>
  )
}
