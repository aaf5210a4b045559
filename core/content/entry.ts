import { documentName, fieldLabel, itemLabel } from './names.ts'
import { cleanString, isFields, objectsIn, type Fields } from './raw.ts'
import { parseWording, type Wording } from './wording.ts'

interface Within {
  parent: Entry
  field: string
  index?: number
}

const keyed = (key: string | undefined, index: number) =>
  key ? `[_key==${JSON.stringify(key)}]` : `[${index}]`

/**
 * A document, or an object inside one, that knows where it is. Any field may be missing or of the wrong
 * type, and then reads as empty. What is parsed is kept, so nine languages cost one reading.
 */
export class Entry {
  readonly fields: Fields
  readonly #within: Within | undefined
  #objects?: Map<string, Entry>
  #lists?: Map<string, Entry[]>
  #wordings?: Map<string, Map<string, Wording>>

  constructor(value: unknown, within?: Within) {
    this.fields = isFields(value) ? value : {}
    this.#within = within
  }

  get id(): string {
    return this.string('_id') ?? ''
  }

  get type(): string {
    return this.string('_type') ?? ''
  }

  get document(): Entry {
    return this.#within?.parent.document ?? this
  }

  /** In the Studio's notation, such as `options[_key=="a1"]`. */
  get path(): string {
    if (!this.#within) return ''
    const { parent, field, index } = this.#within
    return parent.pathTo(field) + (index === undefined ? '' : keyed(this.string('_key'), index))
  }

  /** For a sentence, such as `answer 2 of the step "age"`. */
  get name(): string {
    if (!this.#within) return documentName(this.type, (field) => this.#naming(field))
    const { parent, field, index } = this.#within
    return index === undefined ? parent.nameOf(field) : `${itemLabel(field)} ${index + 1} of ${parent.name}`
  }

  /** An id such as `step_k3x9a1` was made by the Studio, and means nothing to an editor. */
  #naming(field: string): string | undefined {
    const value = this.string(field)
    const isMadeUp = field === 'stepId' && /^step_[a-z\d]{6}$/.test(value ?? '')
    return (isMadeUp && [...this.wordings('heading').values()][0]?.plain) || value
  }

  pathTo(field: string): string {
    return this.#within ? `${this.path}.${field}` : field
  }

  nameOf(field: string): string {
    return `the ${fieldLabel(field)} of ${this.name}`
  }

  has(field: string): boolean {
    const value = this.fields[field]
    return typeof value === 'string' ? cleanString(value) !== undefined : value != null
  }

  string(field: string): string | undefined {
    return cleanString(this.fields[field])
  }

  strings(field: string): string[] {
    const values = this.fields[field]
    return Array.isArray(values) ? [...new Set(values.flatMap((value) => cleanString(value) ?? []))] : []
  }

  number(field: string): number | undefined {
    const value = this.fields[field]
    return typeof value === 'number' && Number.isFinite(value) ? value : undefined
  }

  /** `true` or absent, as the compiled model has its flags. */
  flag(field: string): true | undefined {
    return this.fields[field] === true || undefined
  }

  object(field: string): Entry {
    return remember(
      (this.#objects ??= new Map()),
      field,
      () => new Entry(this.fields[field], { parent: this, field }),
    )
  }

  list(field: string): Entry[] {
    return remember((this.#lists ??= new Map()), field, () => {
      const items = this.fields[field]
      return Array.isArray(items)
        ? items.map((item, index) => new Entry(item, { parent: this, field, index }))
        : []
    })
  }

  /** A translated field, by language. */
  wordings(field: string): Map<string, Wording> {
    return remember((this.#wordings ??= new Map()), field, () => {
      const byLanguage = new Map<string, Wording>()
      for (const item of objectsIn(this.fields[field])) {
        const language = cleanString(item.language)
        const wording = language && !byLanguage.has(language) ? parseWording(item) : undefined
        if (language && wording) byLanguage.set(language, wording)
      }
      return byLanguage
    })
  }
}

export function remember<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make())
  return known.get(key) as Value
}
