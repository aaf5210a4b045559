import { evaluate, evaluateSync, parse, toJS, type EvaluateOptions, type ExprNode } from 'groq-js'
import { dataset, projectId, type Change } from '../types.ts'
import { narrow } from './narrow.ts'
import type { View } from './perspectives.ts'

export interface Query {
  query: string
  params: Record<string, unknown>
  /** What `identity()` gives. */
  identity?: string
}

export type Transition = 'appear' | 'update' | 'disappear'

const sanity = { projectId, dataset }

async function run(tree: ExprNode, options: EvaluateOptions): Promise<unknown> {
  try {
    return toJS(evaluateSync(tree, options))
  } catch {
    // The synchronous evaluator is several times faster, but lacks a few functions.
    return (await evaluate(tree, options)).get()
  }
}

export function evaluateQuery({ query, params, identity }: Query, view: View): Promise<unknown> {
  const dereference = ({ _ref }: { _ref: string }) => view.byId.get(_ref)
  const tree = parse(query, { params })
  narrow(tree, view.documents)
  return run(tree, { dataset: view.documents, dereference, params, identity, sanity })
}

/** A listener goes by its query's filters alone, and ignores order, slices and projections. */
function filtersOf(node: ExprNode): ExprNode[] {
  if (node.type === 'Everything') return []
  if (!('base' in node) || !node.base)
    throw new Error('A listener needs a query such as *[_type == "article"]')
  const inner = filtersOf(node.base as ExprNode)
  return node.type === 'Filter' ? [...inner, node.expr] : inner
}

export async function evaluateTransitions(
  { query, params, identity }: Query,
  changes: Pick<Change, 'before' | 'after'>[],
): Promise<(Transition | undefined)[]> {
  const filters = filtersOf(parse(query, { params, mode: 'delta' }))
  const transitions: (Transition | undefined)[] = []
  for (const { before, after } of changes) {
    const matches = async (root: unknown) => {
      if (!root) return false
      for (const filter of filters) {
        if ((await run(filter, { root, dataset: [], before, after, params, identity, sanity })) !== true)
          return false
      }
      return true
    }
    const [was, is] = [await matches(before), await matches(after)]
    transitions.push(was && is ? 'update' : is ? 'appear' : was ? 'disappear' : undefined)
  }
  return transitions
}
