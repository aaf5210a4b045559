import type { ReactNode } from 'react'
import { PortableTextInput, type PortableTextInputProps } from 'sanity'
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

export const LongTextInput = (props: PortableTextInputProps) => <PortableTextInput {...props} initialActive />

export const CopyInput = (props: PortableTextInputProps) => (
  <Short>
    <LongTextInput {...props} />
  </Short>
)
