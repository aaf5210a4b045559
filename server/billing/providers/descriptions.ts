import type { AppContext } from '../../context.ts'

/** On one line and within a provider's limit, without splitting a character. */
export const fitted = (text: string, limit: number): string =>
  text
    .replace(/\s+/g, ' ')
    .slice(0, limit)
    .replace(/[\ud800-\udbff]$/, '')

export const brandName = ({ content }: AppContext, language: string): string =>
  content.site(language).site.brand.name
