import { CalendarIcon } from '@sanity/icons/Calendar'
import { ChevronDownIcon } from '@sanity/icons/ChevronDown'
import { Button, Card, Stack, Text, TextInput } from '@sanity/ui'
import { useState, type FormEvent } from 'react'
import { Labelled } from '../../kit/labelled.tsx'
import { span } from '../parts/format.ts'
import { faultIn, rangeNames, ranges, type RangeName } from '../view/ranges.ts'
import { useView } from '../view/view.ts'
import { PopPanel } from './pop-panel.tsx'
import { ZoneSelect } from './zone-select.tsx'

const columns = (count: number, gap: number) =>
  ({ display: 'grid', gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))`, gap }) as const

function Dates({ onDone }: { onDone: () => void }) {
  const { scope, range, change } = useView()
  const [days, setDays] = useState({ from: scope.from, to: scope.to })
  const fault = faultIn(days)

  function choose(name: RangeName) {
    change({ range: name, from: undefined, to: undefined })
    onDone()
  }

  function apply(event: FormEvent) {
    event.preventDefault()
    change({ ...days, range: undefined })
    onDone()
  }

  const dayInput = (label: string, end: 'from' | 'to') => (
    <Labelled label={label}>
      <TextInput
        type="date"
        fontSize={1}
        value={days[end]}
        onChange={(event) => setDays({ ...days, [end]: event.currentTarget.value })}
      />
    </Labelled>
  )

  return (
    <>
      <Card padding={2} style={columns(3, 2)}>
        {rangeNames.map((name) => (
          <Button
            key={name}
            mode="bleed"
            fontSize={1}
            paddingX={1}
            paddingY={3}
            text={ranges[name].title}
            selected={name === range}
            onClick={() => choose(name)}
          />
        ))}
      </Card>
      <Card as="form" borderTop padding={3} onSubmit={apply}>
        <Stack gap={3}>
          <div style={columns(2, 8)}>
            {dayInput('First day', 'from')}
            {dayInput('Last day', 'to')}
          </div>
          {fault && (
            <Text size={1} muted role="alert">
              {fault}
            </Text>
          )}
          <Button type="submit" mode="ghost" fontSize={1} text="Show these days" disabled={Boolean(fault)} />
        </Stack>
      </Card>
      <Card borderTop padding={3}>
        <Labelled label="Time zone">
          <ZoneSelect value={scope.time_zone} onChange={(zone) => change({ zone })} />
        </Labelled>
      </Card>
    </>
  )
}

export function DatePicker() {
  const { scope, range } = useView()
  const text = `${range ? ranges[range].title : span(scope)} · ${scope.time_zone.replace(/.*\//, '').replaceAll('_', ' ')}`
  return (
    <PopPanel
      label="Dates"
      button={{ icon: CalendarIcon, iconRight: ChevronDownIcon, text, title: span(scope) }}
    >
      {(close) => <Dates onDone={close} />}
    </PopPanel>
  )
}
