import { Card, Text } from '@sanity/ui'
import type { ReactNode } from 'react'
import { styled } from 'styled-components'

const Lined = styled.table`
  width: 100%;
  border-collapse: collapse;

  > * > tr > * {
    padding: 0.5rem 0.75rem;
    text-align: start;
    white-space: nowrap;
  }

  > thead > tr > * {
    padding-block: 0.75rem;
  }

  > tbody > tr {
    border-top: 1px solid var(--card-border-color);
  }
`

export const Table = ({
  label,
  columns,
  children,
}: {
  label: string
  columns: ReactNode[]
  children: ReactNode
}) => (
  <Card border radius={2} overflow="auto">
    <Lined aria-label={label}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            // oxlint-disable-next-line react/no-array-index-key -- a heading has no state
            <th key={index} scope="col">
              <Text size={1} weight="medium" muted>
                {column}
              </Text>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </Lined>
  </Card>
)
