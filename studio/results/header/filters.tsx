import { CloseIcon } from '@sanity/icons/Close'
import { FilterIcon } from '@sanity/icons/Filter'
import { SearchIcon } from '@sanity/icons/Search'
import { Box, Button, Checkbox, Flex, Select, Stack, Text, TextInput } from '@sanity/ui'
import { useState } from 'react'
import { resultLimits } from '#core/api/results-routes.ts'
import type { Dimension } from '#core/results/dimensions.ts'
import { Loaded } from '../../kit/loaded.tsx'
import { count } from '../parts/format.ts'
import { noFilter } from '../view/address.ts'
import { byTitles } from '../view/names.ts'
import { useReport, useView } from '../view/view.ts'
import { PopPanel } from './pop-panel.tsx'

function Values({ offered }: { offered: readonly Dimension[] }) {
  const { scope, change, nameOf } = useView()
  const [dimension, setDimension] = useState<Dimension>('source')
  const [search, setSearch] = useState('')
  const report = useReport('GET /admin/results/values', scope)
  const chosen = scope.filter[dimension] ?? []
  const toggle = (value: string | null) =>
    change({
      [dimension]: chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value],
    })

  function list(known: { value: string | null; visitors?: number }[]) {
    const unlisted = chosen.filter((value) => !known.some((each) => each.value === value))
    const matches = [...unlisted.map((value) => ({ value, visitors: undefined })), ...known].filter(
      ({ value }) =>
        `${nameOf(dimension, value)} ${value ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
    )
    // The list holds only the commonest, so a rare campaign can be typed in full.
    const shown =
      matches.length === 0 && search.trim() ? [{ value: search.trim(), visitors: undefined }] : matches
    return shown.map(({ value, visitors }) => (
      <Flex as="label" key={value ?? ''} align="center" gap={2} paddingY={2}>
        <Checkbox
          checked={chosen.includes(value)}
          disabled={!chosen.includes(value) && chosen.length >= resultLimits.filterValues}
          onChange={() => toggle(value)}
        />
        <Box flex={1}>
          <Text size={1} textOverflow="ellipsis">
            {nameOf(dimension, value)}
          </Text>
        </Box>
        <Text size={1} muted>
          {visitors !== undefined && count(visitors)}
        </Text>
      </Flex>
    ))
  }

  return (
    <Stack gap={2} padding={3}>
      <Select
        aria-label="Filter by"
        fontSize={1}
        value={dimension}
        onChange={(event) => setDimension(event.currentTarget.value as Dimension)}
      >
        {offered.map((each) => (
          <option key={each} value={each}>
            {byTitles[each]}
          </option>
        ))}
      </Select>
      <TextInput
        aria-label="Find a value"
        placeholder="Find"
        icon={SearchIcon}
        fontSize={1}
        maxLength={500}
        value={search}
        onChange={(event) => setSearch(event.currentTarget.value)}
      />
      <div style={{ maxHeight: 280, overflow: 'auto' }}>
        <Loaded from={report}>{(values) => list(values[dimension])}</Loaded>
      </div>
    </Stack>
  )
}

export function Filters({ offered }: { offered: readonly Dimension[] }) {
  const { scope, change, nameOf } = useView()
  const chips = offered.flatMap((dimension) => {
    const names = scope.filter[dimension]?.map((value) => nameOf(dimension, value)) ?? []
    const more = names.length > 2 ? ` and ${names.length - 2} more` : ''
    return names.length > 0
      ? [{ dimension, text: `${byTitles[dimension]}: ${names.slice(0, 2).join(', ')}${more}` }]
      : []
  })
  const small = {
    fontSize: 1,
    padding: 2,
    gap: 2,
    style: { height: 33, maxWidth: 'min(24rem, 100%)' },
  } as const
  return (
    <>
      <PopPanel label="Filters" button={{ icon: FilterIcon, text: 'Filter' }}>
        {() => <Values offered={offered} />}
      </PopPanel>
      {chips.map(({ dimension, text }) => (
        <Button
          key={dimension}
          {...small}
          mode="ghost"
          tone="primary"
          text={text}
          iconRight={CloseIcon}
          aria-label={`Remove the filter ${text}`}
          onClick={() => change({ [dimension]: undefined })}
        />
      ))}
      {chips.length > 1 && <Button {...small} mode="bleed" text="Clear" onClick={() => change(noFilter)} />}
    </>
  )
}
