import { styled } from 'styled-components'

/** From the Studio's theme, so that light and dark both follow it. */
export const colours = {
  main: 'var(--card-focus-ring-color)',
  good: 'var(--card-badge-positive-dot-color)',
  bad: 'var(--card-badge-critical-dot-color)',
  quiet: 'var(--card-badge-default-dot-color)',
  muted: 'var(--card-muted-fg-color)',
  line: 'var(--card-border-color)',
}

export const tint = (colour: string, strength: number): string =>
  `color-mix(in srgb, ${colour} ${Math.round(strength * 100)}%, transparent)`

/** The tool's type, and the few marks that all its pages use. */
export const Sheet = styled.div`
  box-sizing: border-box;
  max-width: 1360px;
  margin: 0 auto;
  padding: 20px clamp(12px, 2.5vw, 32px) 48px;
  font:
    13px/1.45 Inter,
    system-ui,
    sans-serif;
  color: var(--card-fg-color);

  :where(p, h1, h2, h3, ol, ul, dl, dd, figure) {
    margin: 0;
    padding: 0;
  }
  :where(b) {
    font-weight: 600;
  }
  :where(small) {
    font-size: 12px;
    font-weight: 400;
    color: var(--card-muted-fg-color);
  }
  [data-trend='good'] {
    color: var(--card-badge-positive-fg-color);
  }
  [data-trend='bad'] {
    color: var(--card-badge-critical-fg-color);
  }
`

export const Column = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`

/** As many columns as fit, each at least `$least` pixels wide. */
export const Columns = styled.div<{ $least: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(${({ $least }) => $least}px, 100%), 1fr));
  gap: 16px;
`

export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
`

/** A button that reads as the text around it. */
export const Plain = styled.button.attrs({ type: 'button' })`
  padding: 0;
  border: 0;
  font: inherit;
  color: inherit;
  text-align: inherit;
  background: none;
  cursor: pointer;
  &:focus-visible {
    outline: 2px solid var(--card-focus-ring-color);
    outline-offset: 1px;
    border-radius: 3px;
  }
`

export const TextButton = styled(Plain)`
  color: var(--card-link-color);
  text-decoration: underline;
  text-underline-offset: 2px;
`
