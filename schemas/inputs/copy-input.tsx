import type { ReactNode } from 'react'
import type { InputProps } from 'sanity'
import { styled } from 'styled-components'

const Tinted = styled.span`
  color: var(--card-link-fg-color);
`

export const Accent = ({ children }: { children: ReactNode }) => <Tinted>{children}</Tinted>

// Sanity sizes its editor for articles; most copy is a line or two.
const Short = styled.div`
  [data-testid='pt-editor'][data-fullscreen='false'] {
    height: 8em;
    min-height: 6em;
  }
`

/** Ready to type in, without the click that Sanity otherwise asks for first. */
export function LongTextInput(props: InputProps) {
  const active = { ...props, initialActive: true }
  return props.renderDefault(active)
}

export const CopyInput = (props: InputProps) => (
  <Short>
    <LongTextInput {...props} />
  </Short>
)
