import { existsSync, readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import addFormats from 'ajv-formats'
import { packagePath } from '#server/platform/package-root.ts'

const casePath = (...names) => packagePath('../shared/cases', ...names)
const readCase = (...names) => JSON.parse(readFileSync(casePath(...names), 'utf8'))

export const hasCases = (provider) => existsSync(casePath(provider))
export const stripeSamples = () => readCase('stripe', 'fixtures3.json').resources

const paypalFiles = [
  'checkout_orders_v2',
  'payments_payment_v2',
  'vault_payment_tokens_v3',
  'notifications_webhooks_v1',
]

const pointer = (...parts) => parts.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')

/** The files allow any extra field, which would let a misspelt one through. */
function undeclaredFields(document, schemas, value, path) {
  const flatten = (schema) => [
    schema,
    ...(schema.$ref ? flatten(document.components.schemas[schema.$ref.split('/').pop()]) : []),
    ...(schema.allOf ?? []).flatMap(flatten),
  ]
  const parts = schemas.flatMap(flatten)
  if (Array.isArray(value)) {
    const items = parts.flatMap((part) => part.items ?? [])
    return value.flatMap((item) => undeclaredFields(document, items, item, path))
  }
  if (typeof value !== 'object' || !parts.some((part) => part.properties)) return []
  return Object.entries(value).flatMap(([name, field]) => {
    const declared = parts.flatMap((part) => part.properties?.[name] ?? [])
    if (declared.length === 0) return `${path}/${name} is not declared`
    return undeclaredFields(document, declared, field, `${path}/${name}`)
  })
}

/** Checks a call against PayPal's OpenAPI files. Undefined for a route that is in none of them. */
export function paypalChecker() {
  const ajv = addFormats(
    new Ajv({ strict: false, logger: false, allErrors: true, validateSchema: false, unicodeRegExp: false }),
  )
  const operations = new Map()
  for (const file of paypalFiles) {
    const document = readCase('paypal', `${file}.json`)
    ajv.addSchema(document, file)
    for (const [path, methods] of Object.entries(document.paths)) {
      for (const [method, operation] of Object.entries(methods)) {
        const route = `${method.toUpperCase()} ${path.replace(/\{\w+\}/, ':id')}`
        operations.set(route, { document, operation, address: `${file}#/${pointer('paths', path, method)}` })
      }
    }
  }

  return ({ route, body, query, answer }) => {
    if (!operations.has(route)) return undefined
    const { document, operation, address } = operations.get(route)
    function faultsIn(value, ...where) {
      const { schema } = where.reduce((part, name) => part[name], operation).content['application/json']
      const validate = ajv.getSchema(
        `${address}/${pointer(...where, 'content', 'application/json', 'schema')}`,
      )
      const errors = validate(value) ? [] : validate.errors
      return [
        ...errors.map(({ instancePath, message }) => `${instancePath} ${message}`),
        ...undeclaredFields(document, [schema], value, ''),
      ].map((fault) => `${route} ${where[0]} ${fault}`)
    }
    const parameters = (operation.parameters ?? []).map(
      ({ name, $ref }) => name ?? document.components.parameters[$ref.split('/').pop()].name,
    )
    const success = Object.keys(operation.responses).find(
      (status) => status.startsWith('2') && operation.responses[status].content,
    )
    return [
      ...Object.keys(query).flatMap((name) => (parameters.includes(name) ? [] : `${route} takes no ${name}`)),
      ...(body ? faultsIn(body, 'requestBody') : []),
      ...(answer ? faultsIn(JSON.parse(JSON.stringify(answer)), 'responses', success) : []),
    ]
  }
}
