import type { Parts } from '#core/model/compiled.ts'
import { contentPartPath } from '#core/page-request.ts'

/** Undefined when the server has no such version. Rejects when it cannot be reached. */
export async function fetchPart<Name extends 'quiz' | 'sale' | 'site'>(
  version: string,
  language: string,
  name: Name,
  origin = '',
): Promise<Parts[Name] | undefined> {
  const response = await fetch(origin + contentPartPath(version, language, name))
  if (response.status === 404) return undefined
  if (!response.ok) throw new Error(`Loading the ${name} part answered ${response.status}.`)
  return ((await response.json()) as { data: Parts[Name] }).data
}

export async function requirePart<Name extends 'quiz' | 'sale' | 'site'>(
  ...request: Parameters<typeof fetchPart<Name>>
): Promise<Parts[Name]> {
  const part = await fetchPart(...request)
  if (!part) throw new Error(`Version ${request[0]} has no ${request[2]} part.`)
  return part
}
