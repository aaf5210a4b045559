import { html } from 'hono/html'
import { choicesOf, fieldsOf, itemsOf, type Field, type JsonSchema } from './json-schema.ts'

export type Html = ReturnType<typeof html>

/** Text in which backticks mark code. */
export const prose = (text: string) =>
  text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : html`${part}`))

function typeName(schema: JsonSchema): string {
  const names = choicesOf(schema).flatMap((choice) => {
    const values = choice.const === undefined ? choice.enum : [choice.const]
    if (values) return values.map((value) => JSON.stringify(value))
    if (choice.type === 'array') return `list of ${typeName(itemsOf(choice))}`
    return choice.format ?? choice.type ?? 'any'
  })
  return [...new Set(names)].join(' | ')
}

function limitsOf({ schema, isRequired }: Field): string {
  const [{ minimum, maximum, maxLength, maxItems } = {}] = choicesOf(schema)
  const limits = [
    !isRequired && 'optional',
    minimum !== undefined && `from ${minimum}`,
    maximum !== undefined && `up to ${maximum}`,
    maxLength !== undefined && `up to ${maxLength} characters`,
    maxItems !== undefined && `up to ${maxItems} items`,
    schema.default !== undefined && `default ${JSON.stringify(schema.default)}`,
  ]
  return limits.filter(Boolean).join(', ')
}

/** The objects that a value can be, or be a list of. */
const shapesOf = (schema: JsonSchema): Field[][] =>
  choicesOf(schema)
    .flatMap((choice) => (choice.type === 'array' ? shapesOf(itemsOf(choice)) : [fieldsOf(choice)]))
    .filter((fields) => fields.length > 0)

function fieldRow(field: Field): Html {
  const { name, schema } = field
  const note = schema.description && html`<p>${prose(schema.description)}</p>`
  const inner =
    shapesOf(schema).length > 0 &&
    html`<details>
      <summary>Fields of ${name}</summary>
      ${fieldList(schema)}
    </details>`
  return html`<li>
    <code>${name}</code>
    <span class="type">${typeName(schema)}</span>
    <span class="note">${limitsOf(field)}</span>
    ${note} ${inner}
  </li>`
}

export function fieldList(schema: JsonSchema): Html {
  const shapes = shapesOf(schema)
  if (shapes.length === 0) {
    return html`<p class="note">${schema.type === 'object' ? 'No fields.' : typeName(schema)}</p>`
  }
  return html`${shapes.map(
    (fields, index) =>
      html`${index > 0 && html`<p class="note">or</p>`}
        <ul class="fields">
          ${fields.map(fieldRow)}
        </ul>`,
  )}`
}
