import type { ExprNode } from 'groq-js'
import { isRecord } from '../json.ts'
import type { StoredDocument } from '../types.ts'

/** False only for a document that the filter is sure to leave out. */
type Sieve = (document: StoredDocument) => boolean

/** The strings of a constant, or of a list of constants. Parameters are constants once parsed. */
function stringsOf(node: ExprNode): Set<string> | undefined {
  const values =
    node.type === 'Value'
      ? [node.value as unknown].flat()
      : node.type === 'Array'
        ? node.elements.map(({ value }) => (value.type === 'Value' ? (value.value as unknown) : undefined))
        : [undefined]
  return values.every((value) => typeof value === 'string') ? new Set(values) : undefined
}

function collectReferences(value: unknown, found: string[]): string[] {
  if (typeof value !== 'object' || value === null) return found
  if ('_ref' in value && typeof value._ref === 'string') found.push(value._ref)
  for (const child of Object.values(value)) collectReferences(child, found)
  return found
}

const knownReferences = new WeakMap<StoredDocument, string[]>()

function referencesOf(document: StoredDocument): string[] {
  const found = knownReferences.get(document) ?? collectReferences(document, [])
  knownReferences.set(document, found)
  return found
}

function sieveOf(node: ExprNode): Sieve | undefined {
  if (node.type === 'Group') return sieveOf(node.base)
  if (node.type === 'And' || node.type === 'Or') {
    const [left, right] = [sieveOf(node.left), sieveOf(node.right)]
    if (node.type === 'Or') return left && right && ((document) => left(document) || right(document))
    return left && right ? (document) => left(document) && right(document) : (left ?? right)
  }
  if (node.type === 'OpCall' && (node.op === '==' || node.op === 'in')) {
    const field = node.left.type === 'AccessAttribute' && !node.left.base ? node.left.name : undefined
    const wanted = stringsOf(node.right)
    return wanted && (field === '_id' || field === '_type')
      ? (document) => wanted.has(document[field])
      : undefined
  }
  if (node.type !== 'FuncCall' || node.args.length !== 1) return undefined
  const ids = node.args[0] && stringsOf(node.args[0])
  const name = `${node.namespace}::${node.name}`
  if (ids && name === 'global::references')
    return (document) => referencesOf(document).some((id) => ids.has(id))
  const [id] = ids?.size === 1 ? ids : []
  return id && name === 'sanity::versionOf' ? ({ _id }) => _id.endsWith(id) : undefined
}

/**
 * groq-js has no indexes, and works out all of a filter for every document. This changes each `*[…]` of a
 * parsed query to start from the documents that could pass it.
 */
export function narrow(tree: unknown, documents: StoredDocument[]): void {
  if (Array.isArray(tree)) return tree.forEach((child) => narrow(child, documents))
  if (!isRecord(tree) || tree.type === 'Value') return
  const node = tree as unknown as ExprNode
  const sieve = node.type === 'Filter' && node.base.type === 'Everything' ? sieveOf(node.expr) : undefined
  if (sieve) tree.base = { type: 'Value', value: documents.filter(sieve) }
  narrow(Object.values(tree), documents)
}
