import type { CSSProperties } from 'react'
import type { LongText, Span } from '#core/model/copy.ts'
import { MarkupFault, parseMarkup, type TextKind } from '#core/translations/markup.ts'

export const placeholderPattern = /(\{\{[^{}]*\}\})/g

export const sideBySide: CSSProperties = {
  display: 'grid',
  gap: 16,
  alignItems: 'start',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(16rem, 100%), 1fr))',
}

export const prose: CSSProperties = {
  font: '14px/1.45 Inter, system-ui, sans-serif',
  color: 'var(--card-fg-color)',
}

const chip = { background: 'var(--card-code-bg-color)', borderRadius: 3, padding: '1px 3px', fontSize: 12 }

const lookOf = ({ bold, accent, href }: Span): CSSProperties => ({
  ...(bold && { fontWeight: 700 }),
  ...((accent || href) && { color: 'var(--card-link-color)' }),
  ...(href && { textDecoration: 'underline' }),
})

function paragraphsOf(markup: string, kind: TextKind): LongText {
  try {
    return parseMarkup(markup, kind)
  } catch (error) {
    if (error instanceof MarkupFault) return parseMarkup(markup, 'text')
    throw error
  }
}

/** A text with its formatting shown, and its placeholders set apart. */
export function Formatted({ markup, kind, language }: { markup: string; kind: TextKind; language: string }) {
  return (
    <div
      lang={language}
      dir="auto"
      style={{ ...prose, display: 'grid', gap: 6, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
    >
      {paragraphsOf(markup, kind).map(({ style, spans }, index, all) => (
        <div
          key={index}
          style={style === 'h2' || style === 'h3' ? { fontWeight: 600, fontSize: 16 } : undefined}
        >
          {style === 'bullet' && '• '}
          {style === 'number' &&
            `${index - all.findLastIndex((each, at) => at < index && each.style !== style)}. `}
          {spans.map((span, at) => (
            <span key={at} title={span.href} style={lookOf(span)}>
              {span.text.split(placeholderPattern).map((piece, nth) =>
                nth % 2 === 0 ? (
                  piece
                ) : (
                  <code key={nth} style={chip}>
                    {piece}
                  </code>
                ),
              )}
            </span>
          ))}
        </div>
      ))}
    </div>
  )
}
