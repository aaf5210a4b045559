import { z } from 'zod'
import { invalid, parseInput } from '../errors.ts'
import { idSchema } from '../ids.ts'
import { isDeeperThan, parseJson } from '../json.ts'
import { limits } from '../limits.ts'
import type { Query } from '../query/evaluate.ts'
import { mountPath } from '../types.ts'

export interface Address {
  /** Decoded, and without the mount path and the API version. */
  path: string
  apiVersion: string
  search: URLSearchParams
}

const pathPattern = new RegExp(`^(?:${mountPath})?(?:/v(1|X|\\d{4}-\\d\\d-\\d\\d)(?=/))?(.*)$`, 's')

export function parseAddress(address: string): Address {
  try {
    const url = new URL(address, 'http://lake')
    const [, apiVersion = '1', path = ''] = pathPattern.exec(decodeURIComponent(url.pathname)) ?? []
    return { path, apiVersion, search: url.searchParams }
  } catch {
    throw invalid('The address is not well-formed.')
  }
}

export function queryFromAddress(search: URLSearchParams): Query {
  const query = search.get('query')
  if (!query) throw invalid('The parameter "query" is missing.')
  const params = [...search]
    .filter(([name]) => name.startsWith('$'))
    .map(([name, text]): [string, unknown] => {
      const value = parseJson(text)
      if (value === undefined || isDeeperThan(value, limits.bodyDepth)) {
        throw invalid(
          `The parameter ${name} must be JSON, at most ${limits.bodyDepth} levels deep. A string needs its quotes.`,
        )
      }
      return [name.slice(1), value]
    })
  return { query, params: Object.fromEntries(params) }
}

export const parseIds = (list: string) =>
  parseInput(z.array(idSchema).max(limits.idsInPath), list.split(','), 'ids')

/** An empty parameter counts as one not given, which is how the Studio uses them. */
export const parseSearch = <Output>(schema: z.ZodType<Output>, search: URLSearchParams) =>
  parseInput(schema, Object.fromEntries([...search].filter(([, value]) => value !== '')), 'parameters')
