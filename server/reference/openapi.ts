import { z } from 'zod'
import { apiErrors, type ApiErrorName } from '#core/api/errors.ts'
import { accessEvent } from '#core/api/hand-over-routes.ts'
import type { Route } from '#core/api/route.ts'
import type { Settings } from '../platform/settings.ts'
import { staffCookie } from '../staff/sessions.ts'
import { fieldsOf, isOfType, jsonSchemaOf, type Field, type JsonSchema } from './json-schema.ts'
import { errorMeanings, hasBody, introduction, outline, whoMayCall, type Operation } from './outline.ts'

const json = (schema: object) => ({ 'application/json': { schema } })
const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description })

const securitySchemes = {
  apiKey: {
    type: 'apiKey',
    in: 'header',
    name: 'x-api-key',
    description: 'The API_KEY setting. It is no secret.',
  },
  session: {
    type: 'apiKey',
    in: 'cookie',
    name: 'fw_session',
    description: 'Set by signing in or a refresh.',
  },
  staffSession: {
    type: 'apiKey',
    in: 'cookie',
    name: staffCookie,
    description: 'Set by POST /admin/session.',
  },
  refreshToken: bearer('The latest refreshToken.'),
  adminToken: bearer('The ADMIN_TOKEN setting.'),
  backendToken: bearer('The APP_BACKEND_TOKEN setting.'),
}

const credentials: Record<Route['access'], object[]> = {
  public: [{}],
  buyer: [{ session: [] }],
  backend: [{ backendToken: [] }],
  staff: [{ staffSession: [] }, { adminToken: [] }],
  admin: [{ staffSession: [] }, { adminToken: [] }],
}

export const takesRefreshToken = ({ path }: Operation) => path === '/auth/token/refresh'

const securityOf = (operation: Operation) =>
  (takesRefreshToken(operation) ? [{ refreshToken: [] }] : credentials[operation.access]).map((needs) =>
    operation.keyless ? needs : { apiKey: [], ...needs },
  )

function queryParameter({ name, schema, isRequired }: Field) {
  const parameter = {
    name: isOfType(schema, 'array') ? `${name}[]` : name,
    in: 'query',
    required: isRequired,
  }
  return isOfType(schema, 'object') ? { ...parameter, content: json(schema) } : { ...parameter, schema }
}

function requestOf({ method, path, input, keyless, accepts }: Operation) {
  const whole = jsonSchemaOf(input, 'input')
  const isInPath = ({ name }: Field) => path.includes(`{${name}}`)
  const rest = fieldsOf(whole).filter((field) => !isInPath(field))
  const parameters = [
    ...(keyless ? [] : [{ $ref: '#/components/parameters/version' }]),
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => ({
      name,
      in: 'path',
      required: true,
      schema: whole.properties?.[name] ?? { type: 'string' },
    })),
    ...(hasBody(method) && !accepts ? [] : rest.map(queryParameter)),
  ]
  if (accepts) return { parameters, requestBody: { required: true, content: { [accepts]: {} } } }
  if (!hasBody(method) || (whole.properties && rest.length === 0)) return { parameters }
  const body: JsonSchema = whole.properties
    ? {
        ...whole,
        properties: Object.fromEntries(rest.map(({ name, schema }) => [name, schema])),
        required: rest.filter(({ isRequired }) => isRequired).map(({ name }) => name),
      }
    : whole
  return { parameters, requestBody: { required: true, content: json(body) } }
}

/** An output that the contract leaves open is a file. */
export const mediaTypeOf = ({ answers, output, path }: Operation) =>
  answers ??
  (output instanceof z.ZodUnknown ? (path.endsWith('/pdf') ? 'application/pdf' : '*/*') : undefined)

function successOf(operation: Operation) {
  const description = 'Success.'
  if (operation.method === 'HEAD') {
    return { description, headers: { 'client-country': { schema: { type: 'string' } } } }
  }
  const data = jsonSchemaOf(operation.output, 'output')
  const mediaType = mediaTypeOf(operation)
  if (mediaType) return { description, content: { [mediaType]: { schema: data } } }
  return { description, content: json({ type: 'object', properties: { data }, required: ['data'] }) }
}

const failure = {
  description: 'Failure. The code says why.',
  headers: {
    'Retry-After': { description: 'With 408002: the seconds to wait.', schema: { type: 'integer' } },
  },
  content: json({ $ref: '#/components/schemas/Failure' }),
}

const failureSchema = {
  type: 'object',
  required: ['error'],
  properties: {
    error: {
      type: 'object',
      required: ['code', 'message'],
      properties: {
        code: {
          type: 'integer',
          oneOf: Object.entries(apiErrors).map(([name, { code, status }]) => ({
            const: code,
            title: name,
            description: `Status ${status}. ${errorMeanings[name as ApiErrorName]}`,
          })),
        },
        message: { type: 'string', description: 'In English, for developers.' },
      },
    },
  },
}

const accessWebhook = {
  summary: 'Sent to WEBHOOK_URL when a buyer’s entitlement changes, signed as Standard Webhooks describes.',
  operationId: 'access-event',
  parameters: ['webhook-id', 'webhook-timestamp', 'webhook-signature'].map((name) => ({
    name,
    in: 'header',
    required: true,
    schema: { type: 'string' },
  })),
  requestBody: { required: true, content: json(jsonSchemaOf(accessEvent, 'output')) },
  responses: { '2XX': { description: 'Received. Anything else is retried, except 410.' } },
}

export function openApiDocument({ mode, publicUrl }: Pick<Settings, 'mode' | 'publicUrl'>) {
  const sections = outline(mode)
  const paths: Record<string, Record<string, object>> = {}
  for (const operation of sections.flatMap(({ operations }) => operations)) {
    const failed = { $ref: '#/components/responses/failure' }
    paths[operation.path] = {
      ...paths[operation.path],
      [operation.method.toLowerCase()]: {
        operationId: operation.id,
        tags: [operation.section],
        summary: operation.summary,
        description: `Open to: ${whoMayCall(operation)}.`,
        security: securityOf(operation),
        ...requestOf(operation),
        responses: { 200: successOf(operation), '4XX': failed, 500: failed },
      },
    }
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Funnelwright API', version: '1', description: introduction.join('\n\n') },
    servers: [{ url: `${publicUrl}/api` }],
    tags: sections.map(({ title }) => ({ name: title })),
    paths,
    webhooks: { access: { post: accessWebhook } },
    components: {
      securitySchemes,
      parameters: {
        version: { name: 'version', in: 'header', required: true, schema: { type: 'string', const: '1' } },
      },
      responses: { failure },
      schemas: { Failure: failureSchema },
    },
  }
}
