import type { Settings } from '../platform/settings.ts'
import { choicesOf, fieldsOf, itemsOf, jsonSchemaOf, type JsonSchema } from './json-schema.ts'
import { takesRefreshToken } from './openapi.ts'
import { takesJson, type Operation } from './outline.ts'

const bearers = {
  backend: '$APP_BACKEND_TOKEN',
  staff: '$ADMIN_TOKEN',
  admin: '$ADMIN_TOKEN',
  public: '',
  buyer: '',
}

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

function exampleOf(name: string, whole: JsonSchema): unknown {
  const [schema = {}] = choicesOf(whole)
  const given = schema.const ?? schema.enum?.[0]
  if (given !== undefined) return given
  if (schema.type === 'array') return [exampleOf(name, itemsOf(schema))]
  if (schema.type === 'boolean') return true
  if (schema.type === 'number' || schema.type === 'integer') return schema.minimum ?? 1
  if (schema.type === 'object') {
    const needed = fieldsOf(schema).filter(({ isRequired }) => isRequired)
    return Object.fromEntries(needed.map((field) => [field.name, exampleOf(field.name, field.schema)]))
  }
  return ['email', 'login'].includes(name) ? 'name@example.com' : name.toUpperCase()
}

/** A curl command with the required fields. Words in capitals are to be filled in. */
export function exampleCall(operation: Operation, { publicUrl, apiKey }: Settings): string {
  const { method, path, access, keyless, input } = operation
  const fields = Object.entries(exampleOf('', jsonSchemaOf(input, 'input')) as object).filter(
    ([name]) => !path.includes(`{${name}}`),
  )
  const query = fields.map(([name, value]: [string, unknown]) => {
    const [key, item]: unknown[] = Array.isArray(value) ? [`${name}%5B%5D`, value[0]] : [name, value]
    return `${String(key)}=${encodeURIComponent(typeof item === 'string' ? item : JSON.stringify(item))}`
  })
  const search = takesJson(operation) || query.length === 0 ? '' : `?${query.join('&')}`
  const url = `${publicUrl}/api${path.replace(/\{(\w+)\}/g, (_match, name: string) => name.toUpperCase())}${search}`
  const bearer = takesRefreshToken(operation) ? '$REFRESH_TOKEN' : bearers[access]
  const verb = method === 'GET' ? '' : method === 'HEAD' ? '-I ' : `-X ${method} `
  const lines = [
    `curl ${verb}${quoted(url)}`,
    (access === 'buyer' || !keyless) && '-b cookies.txt -c cookies.txt',
    !keyless && `-H ${quoted(`x-api-key: ${apiKey}`)} -H 'version: 1'`,
    bearer && `-H "authorization: Bearer ${bearer}"`,
    operation.accepts && `-H ${quoted(`content-type: ${operation.accepts}`)} --data-binary @FILE`,
    takesJson(operation) &&
      fields.length > 0 &&
      `--json ${quoted(JSON.stringify(Object.fromEntries(fields)))}`,
  ]
  return lines.filter(Boolean).join(' \\\n  ')
}
