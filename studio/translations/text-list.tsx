import { SearchIcon } from '@sanity/icons/Search'
import { Box, Button, Card, Flex, Text, TextInput } from '@sanity/ui'
import { useState } from 'react'
import type { TranslationRow } from '#core/api/translation-routes.ts'
import { Loaded } from '../kit/loaded.tsx'
import { useApi } from '../kit/use-api.ts'
import { TextRow } from './text-row.tsx'

const pageSize = 40

const filters = {
  All: () => true,
  Missing: ({ status }) => status === 'missing',
  'Out of date': ({ status }) => status === 'outdated',
  'Not inherited': ({ origin }) => origin?.startsWith('This') === true,
} satisfies Record<string, (row: TranslationRow) => boolean>

type Filter = keyof typeof filters

export function TextList({
  funnel,
  locale,
  onSaved,
}: {
  funnel: string
  locale: string
  onSaved: () => void
}) {
  const texts = useApi('GET /admin/translations/texts', { funnel, locale })
  const [filter, setFilter] = useState<Filter>('All')
  const [search, setSearch] = useState('')
  const [most, setMost] = useState(pageSize)
  // A row stays in view once it is mended, so that the list does not move under the cursor.
  const [edited, setEdited] = useState<string[]>([])

  function narrow(nextFilter: Filter, nextSearch: string) {
    setFilter(nextFilter)
    setSearch(nextSearch)
    setMost(pageSize)
    setEdited([])
  }

  function refresh(key: string) {
    setEdited((keys) => [...keys, key])
    texts.reload()
    onSaved()
  }

  const isFound = ({ source, target, context }: TranslationRow) =>
    `${source}\n${target}\n${context}`.toLowerCase().includes(search.trim().toLowerCase())

  return (
    <Loaded from={texts}>
      {(rows) => {
        const shown = rows.filter((row) => edited.includes(row.key) || (filters[filter](row) && isFound(row)))
        const names = (Object.keys(filters) as Filter[]).filter(
          (name) => name !== 'Not inherited' || rows.some(({ origin }) => origin),
        )
        return (
          <>
            <Flex gap={2} wrap="wrap" paddingTop={3}>
              {names.map((name) => (
                <Button
                  key={name}
                  mode="bleed"
                  selected={name === filter}
                  aria-pressed={name === filter}
                  text={`${name} (${rows.filter(filters[name]).length})`}
                  onClick={() => narrow(name, search)}
                />
              ))}
              <Box flex={1} style={{ minWidth: '12rem' }}>
                <TextInput
                  aria-label="Search the texts"
                  placeholder="Search the texts"
                  icon={SearchIcon}
                  fontSize={1}
                  value={search}
                  onChange={(event) => narrow(filter, event.currentTarget.value)}
                />
              </Box>
            </Flex>
            <div>
              {shown.slice(0, most).map((row) => (
                <TextRow key={row.key} row={row} locale={locale} onAnswer={() => refresh(row.key)} />
              ))}
              {shown.length === 0 && (
                <Card borderTop padding={5}>
                  <Text size={1} muted align="center">
                    No text matches.
                  </Text>
                </Card>
              )}
            </div>
            {shown.length > most && (
              <Button
                mode="ghost"
                text={`Show more (${shown.length - most} left)`}
                onClick={() => setMost(most + 2 * pageSize)}
              />
            )}
          </>
        )
      }}
    </Loaded>
  )
}
