import type { Copy } from './model/copy.ts'

export type PlaceholderValues = Record<string, string | undefined>

/** `{{name}}`, or `{{name|friend}}` with the words to use when there is no value. */
const placeholder = /\{\{\s*([\w-]+)\s*(?:\|([^{}]*))?\}\}/g
const withItsComma = new RegExp(`([,、]? ?)${placeholder.source}(, |、)?`, 'g')

export const placeholdersIn = (text: string): string[] =>
  [...text.matchAll(placeholder)].map((match) => match[1] ?? '')

/** Braces left over once every well-formed placeholder is taken out. */
export const hasBrokenPlaceholder = (text: string): boolean => /\{\{|\}\}/.test(text.replace(placeholder, ''))

/** One pass, so a value is never read as a placeholder. A missing value takes its comma with it. */
export const fillText = (text: string, values: PlaceholderValues): string =>
  text.replace(
    withItsComma,
    (_match, before: string, name: string, fallback?: string, after: string = '') => {
      const value = (Object.hasOwn(values, name) && values[name]) || fallback?.trim()
      return value ? before + value + after : before && after
    },
  )

export const fillCopy = (copy: Copy, values: PlaceholderValues): Copy =>
  copy.map((span) => ({ ...span, text: fillText(span.text, values) }))
