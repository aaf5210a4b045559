import { BarChartIcon } from '@sanity/icons/BarChart'
import type { ReactNode } from 'react'
import { styled } from 'styled-components'
import { colours, Row, tint } from './look.ts'

const Frame = styled.div`
  display: grid;
  justify-items: center;
  gap: 10px;
  padding: 56px 20px;
  border: 1px dashed var(--card-border-color);
  border-radius: 8px;
  text-align: center;
  > svg {
    padding: 8px;
    border-radius: 12px;
    font-size: 36px;
    box-sizing: content-box;
    color: ${colours.main};
    background: ${tint(colours.main, 0.1)};
  }
  h2 {
    font-size: 16px;
    font-weight: 600;
  }
  p {
    max-width: 30rem;
    color: var(--card-muted-fg-color);
  }
`

/** Says why there is nothing to show, and offers the way on. */
export const Blank = ({ title, text, children }: { title: string; text: string; children?: ReactNode }) => (
  <Frame>
    <BarChartIcon aria-hidden />
    <h2>{title}</h2>
    <p>{text}</p>
    <Row style={{ justifyContent: 'center', marginTop: 6 }}>{children}</Row>
  </Frame>
)
