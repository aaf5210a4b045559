import { createContext, use } from 'react'
import type { Copy, Span } from '#core/model/copy.ts'
import { fillText, type PlaceholderValues } from '#core/placeholders.ts'
import { classNames } from './class-names.ts'
import styles from './copy-text.module.css'

/** The visitor's name and answers, for the placeholders in copy. */
export const PlaceholderContext = createContext<PlaceholderValues>({})

export function useFill() {
  const values = use(PlaceholderContext)
  return (text: string) => fillText(text, values)
}

function SpanText({ text, bold, accent, href }: Span) {
  const className = classNames(styles.span, accent && styles.accent)
  const content = bold ? <strong>{text}</strong> : text
  if (!href) return <span className={className}>{content}</span>
  return (
    <a className={className} href={href} target="_blank" rel="noopener noreferrer">
      {content}
    </a>
  )
}

/** Inline copy, with its placeholders filled. The caller supplies the heading or paragraph around it. */
export function CopyText({ copy }: { copy: Copy }) {
  const fill = useFill()
  return copy.map((span, index) => <SpanText key={index} {...span} text={fill(span.text)} />)
}
