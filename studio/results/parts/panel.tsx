import type { ReactNode } from 'react'
import { styled } from 'styled-components'
import { Row } from './look.ts'

const Frame = styled.section`
  display: flex;
  flex-direction: column;
  gap: 14px;
  min-width: 0;
  padding: 16px;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;
  overflow: clip;

  > header {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 8px 16px;
    > :first-child {
      flex: 1 1 11rem;
      min-width: 0;
    }
    h2 {
      font-size: 14px;
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  }
`

interface PanelProps {
  title: string
  hint?: ReactNode
  actions?: ReactNode
  children: ReactNode
}

export const Panel = ({ title, hint, actions, children }: PanelProps) => (
  <Frame aria-label={title}>
    <header>
      <div>
        <h2>{title}</h2>
        {hint && <small>{hint}</small>}
      </div>
      {actions && <Row>{actions}</Row>}
    </header>
    {children}
  </Frame>
)
