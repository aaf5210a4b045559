import { Badge } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useSchema } from 'sanity'
import { styled } from 'styled-components'
import { BesideLink } from './beside.tsx'
import { childOf } from './screen-child.ts'
import type { Mark } from './screen-marks.ts'
import type { Screen } from './screens.ts'
import { Thumbnail } from './thumbnail.tsx'

// Plain elements, since a funnel can have hundreds of rows.
export const Row = styled.div`
  display: flex;
  align-items: center;
  border-radius: 6px;
  font:
    13px/18px Inter,
    system-ui,
    sans-serif;
  background: var(--card-bg-color);
  &:hover {
    background: var(--card-muted-bg-color);
  }
  &:has(> [aria-current='true']) {
    background: var(--card-badge-primary-bg-color);
  }
  > a {
    flex: 1;
    min-width: 0;
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 7px 4px;
    border-radius: 6px;
    color: var(--card-fg-color);
    text-decoration: none;
    &:first-child {
      padding-left: 24px;
    }
    &:focus-visible {
      outline: 2px solid var(--card-focus-ring-color);
    }
  }
  &[data-nested='true'] > a {
    padding-left: 44px;
  }
  [data-words] {
    min-width: 0;
    display: grid;
    gap: 1px;
  }
  [data-title] {
    font-weight: 500;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [data-facts] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 5px;
    font-size: 12px;
    color: var(--card-muted-fg-color);
  }
  mark {
    color: inherit;
    background: var(--card-badge-caution-bg-color);
    font-weight: 600;
  }
`

export interface ScreenRowProps {
  screen: Screen
  marks: Mark[]
  /** Who sees it, if not everyone does. */
  rule?: string
  isNested?: boolean
  handle?: ReactNode
  menu?: ReactNode
}

export function ScreenRow({ screen, marks, rule, isNested, handle, menu }: ScreenRowProps) {
  const { documentType: type, title, role, picture } = screen
  const kind = useSchema().get(type)?.title
  return (
    <Row data-nested={isNested} data-testid="screen">
      {handle}
      <BesideLink child={childOf(screen)}>
        <Thumbnail type={type} picture={picture} />
        <span data-words="">
          <span data-title="" title={title}>
            {title}
          </span>
          <span data-facts="">
            {role ?? kind}
            {marks.map(({ text, tone, detail }) => (
              <Badge key={text} tone={tone} fontSize={0} title={detail}>
                {text}
              </Badge>
            ))}
          </span>
          {rule && <span data-facts="">↳ {rule}</span>}
        </span>
      </BesideLink>
      {menu}
    </Row>
  )
}
