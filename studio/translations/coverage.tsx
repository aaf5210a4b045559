import { Box, Card, Flex, Stack, Text } from '@sanity/ui'
import type { RouteOutput } from '#core/api/contract.ts'
import { textCount } from '#core/translations/summary.ts'

interface CoverageProps {
  coverage: RouteOutput<'GET /admin/translations'>['coverage']
  open: string
  onOpen: (funnel: string) => void
}

const grid = { display: 'grid', gap: 8, gridTemplateColumns: 'repeat(auto-fill, minmax(16rem, 1fr))' }
const track = {
  display: 'flex',
  height: 4,
  borderRadius: 2,
  overflow: 'hidden',
  background: 'var(--card-border-color)',
}

export function Coverage({ coverage, open, onOpen }: CoverageProps) {
  return (
    <div role="group" aria-label="Coverage" style={grid}>
      {coverage.map(({ funnel, title, total, missing, outdated }) => {
        const done = total - missing - outdated
        const gaps = [missing > 0 && `${missing} missing`, outdated > 0 && `${outdated} out of date`]
        const isOpen = funnel === open
        return (
          <Card
            key={funnel}
            as="button"
            padding={3}
            radius={2}
            tone={isOpen ? 'primary' : 'default'}
            aria-current={isOpen}
            style={{
              cursor: 'pointer',
              border: `1px solid var(${isOpen ? '--card-focus-ring-color' : '--card-border-color'})`,
            }}
            onClick={() => onOpen(funnel)}
          >
            <Stack gap={3}>
              <Flex gap={2}>
                <Box flex={1}>
                  <Text size={1} weight="medium" textOverflow="ellipsis">
                    {title}
                  </Text>
                </Box>
                <Text size={1}>{total > 0 ? Math.floor((100 * done) / total) : 100}%</Text>
              </Flex>
              <div style={track}>
                <div style={{ flex: done, background: '#2e9e6b' }} />
                <div style={{ flex: outdated, background: '#d99a1c' }} />
                <div style={{ flex: missing }} />
              </div>
              <Text size={1} muted>
                {[textCount(total), ...gaps].filter(Boolean).join(' · ')}
              </Text>
            </Stack>
          </Card>
        )
      })}
    </div>
  )
}
