import { Entry, remember } from './entry.ts'
import { compareText } from './raw.ts'

/** The documents, by id and by type. Their order as given makes no difference. */
export class Library {
  readonly all: Entry[]
  readonly #byId = new Map<string, Entry>()
  readonly #byType = new Map<string, Entry[]>()

  constructor(documents: unknown[]) {
    for (const document of documents) {
      const entry = new Entry(document)
      if (entry.id && entry.type && !/^(drafts|versions)\./.test(entry.id)) this.#byId.set(entry.id, entry)
    }
    this.all = [...this.#byId.values()].sort((a, b) => compareText(a.id, b.id))
    for (const entry of this.all) remember(this.#byType, entry.type, () => []).push(entry)
  }

  ofType(type: string): Entry[] {
    return this.#byType.get(type) ?? []
  }

  /** An empty stand-in when it does not exist, so that its required fields are reported as missing. */
  singleton(type: string): Entry {
    const found = this.ofType(type)
    return found.find((entry) => entry.id === type) ?? found[0] ?? new Entry({ _id: type, _type: type })
  }

  byId(id: string): Entry | undefined {
    return this.#byId.get(id)
  }

  target(reference: Entry): Entry | undefined {
    return this.byId(reference.string('_ref') ?? '')
  }

  /** A view in which references lead to these entries instead. Lists by type stay as stored. */
  with(entries: Entry[]): Library {
    return entries.length > 0 ? new Overlay(this, entries) : this
  }
}

class Overlay extends Library {
  override readonly all: Entry[]
  readonly #under: Library
  readonly #entries: Map<string, Entry>

  constructor(under: Library, entries: Entry[]) {
    super([])
    this.all = under.all
    this.#under = under
    this.#entries = new Map(entries.map((entry) => [entry.id, entry]))
  }

  override ofType(type: string): Entry[] {
    return this.#under.ofType(type)
  }

  override byId(id: string): Entry | undefined {
    return this.#entries.get(id) ?? this.#under.byId(id)
  }
}
