export const lastResortLanguage = 'en'

/** `pt-BR`, then `pt`. */
export const ownLanguages = (language: string): string[] =>
  language.split('-').map((_, index, parts) => parts.slice(0, parts.length - index).join('-'))

/** The languages to look in for a text, best first. */
export const fallbackChain = (language: string, defaultLanguage: string): string[] => [
  ...new Set([...ownLanguages(language), ...ownLanguages(defaultLanguage), lastResortLanguage]),
]

export function firstIn<Value>(byLanguage: Map<string, Value>, chain: string[]): Value | undefined {
  for (const language of chain) {
    const value = byLanguage.get(language)
    if (value !== undefined) return value
  }
  return undefined
}
