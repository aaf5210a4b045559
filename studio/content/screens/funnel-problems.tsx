import { Card, Stack, Text } from '@sanity/ui'
import { styled } from 'styled-components'
import type { Problem } from '#core/model/compiled.ts'
import { DocumentLink } from '../../kit/document-link.tsx'

const Folded = styled.details`
  summary {
    cursor: pointer;
    font:
      500 13px/18px Inter,
      system-ui,
      sans-serif;
  }
`

const mostListed = 30

/** What would stop the drafts from going live. */
export function FunnelProblems({ problems }: { problems: Problem[] }) {
  const errors = problems.filter(({ severity }) => severity === 'error')
  if (errors.length === 0) return null
  return (
    <Card tone="critical" border radius={2} paddingX={3} paddingY={2} data-testid="funnel-problems">
      <Folded>
        <summary>
          {errors.length === 1 ? '1 thing' : `${errors.length} things`} to fix before publishing
        </summary>
        <Stack as="ul" gap={4} paddingY={3}>
          {errors.slice(0, mostListed).map((problem) => (
            <li key={`${problem.documentId} ${problem.path} ${problem.message}`}>
              <Text size={1}>
                {problem.message} <DocumentLink to={problem}>Show me</DocumentLink>
              </Text>
            </li>
          ))}
        </Stack>
      </Folded>
    </Card>
  )
}
