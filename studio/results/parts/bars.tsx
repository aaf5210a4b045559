import type { ReactNode } from 'react'
import { styled } from 'styled-components'
import { colours, Plain, tint } from './look.ts'

const widthOf = (share: number | null) => `${Math.min(1, Math.max(0, share ?? 0)) * 100}%`

const Meter = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 8px;
  i {
    width: clamp(32px, 6vw, 80px);
    height: 6px;
    border-radius: 3px;
    background: ${tint(colours.quiet, 0.2)};
  }
  i > * {
    display: block;
    height: 100%;
    border-radius: inherit;
  }
`

/** A figure in a table, with a bar beside it. */
export function WithBar(props: { share: number | null; colour?: string; children: ReactNode }) {
  return (
    <Meter>
      {props.children}
      <i aria-hidden style={{ visibility: props.share === null ? 'hidden' : undefined }}>
        <span style={{ width: widthOf(props.share), background: props.colour ?? colours.main }} />
      </i>
    </Meter>
  )
}

const List = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  gap: 4px 14px;

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    > :not(:first-child) {
      max-width: 9rem;
      font-variant-numeric: tabular-nums;
      text-align: end;
    }
  }
  [data-bar] {
    padding: 5px 8px;
    border-radius: 4px;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  button:hover {
    text-decoration: underline;
  }
`

export interface Bar {
  name: string
  size: number | null
  figures: [string, string]
  onChoose?: () => void
}

/** A ranking, with each bar behind its name. */
export function BarList({ headings, bars }: { headings: [string, string, string]; bars: Bar[] }) {
  const largest = Math.max(...bars.map(({ size }) => size ?? 0))
  return (
    <List>
      <li>
        {headings.map((heading) => (
          <small key={heading}>{heading}</small>
        ))}
      </li>
      {bars.map(({ name, size, figures, onChoose }, index) => {
        const width = widthOf(largest > 0 ? (size ?? 0) / largest : 0)
        const background = `linear-gradient(to right, ${tint(colours.main, 0.16)} ${width}, transparent 0)`
        return (
          <li key={index}>
            <Plain
              as={onChoose ? 'button' : 'span'}
              data-bar=""
              title={name}
              style={{ background, cursor: onChoose ? undefined : 'auto' }}
              onClick={onChoose}
            >
              {name}
            </Plain>
            <span>{figures[0]}</span>
            <span>{figures[1]}</span>
          </li>
        )
      })}
    </List>
  )
}
