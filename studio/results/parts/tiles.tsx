import type { ReactNode } from 'react'
import { styled } from 'styled-components'
import { colours, tint } from './look.ts'

const Grid = styled.div<{ $count: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $count }) => $count}, minmax(0, 1fr));
  gap: 12px;
  @media (max-width: 1000px) {
    grid-template-columns: repeat(${({ $count }) => ($count % 3 === 0 ? 3 : 2)}, minmax(0, 1fr));
  }
  @media (max-width: 600px) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }

  > * {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 12px 14px;
    border: 1px solid var(--card-border-color);
    border-radius: 8px;
    font: inherit;
    color: inherit;
    text-align: start;
    background: none;
  }
  > button {
    cursor: pointer;
    &:hover,
    &[aria-pressed='true'] {
      border-color: ${colours.main};
    }
    &[aria-pressed='true'] {
      background: ${tint(colours.main, 0.06)};
    }
  }
  strong {
    font-size: 24px;
    font-weight: 600;
    line-height: 1.25;
    letter-spacing: -0.02em;
    &[data-long='true'] {
      font-size: 14px;
      letter-spacing: 0;
    }
  }
`

export interface Tile {
  title: string
  value: string
  help?: string
  note?: ReactNode
  isChosen?: boolean
  onChoose?: () => void
}

export function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <Grid $count={tiles.length} role="group" aria-label="Key figures">
      {tiles.map(({ title, value, help, note, isChosen, onChoose }) => {
        const Tag = onChoose ? 'button' : 'div'
        return (
          <Tag key={title} title={help} aria-pressed={isChosen} onClick={onChoose}>
            <small>{title}</small>
            <strong data-long={value.length > 13}>{value}</strong>
            {note && <small>{note}</small>}
          </Tag>
        )
      })}
    </Grid>
  )
}
