import type { Copy, Image, LongText } from '../model/copy.ts'
import { hasAsset, imageFileOf } from './assets.ts'
import type { Entry } from './entry.ts'
import { fallbackChain, firstIn } from './languages.ts'
import type { Library } from './library.ts'
import { listLimits } from './limits.ts'
import { noPlaceholders, type PlaceholderRule, type TextUse, type Uses } from './uses.ts'
import { asCopy, asText } from './wording.ts'

interface Reading {
  library: Library
  language: string
  chain: string[]
  /** Given for the default language alone: the others read the same fields. */
  uses?: Uses
  placeholders: PlaceholderRule
}

export interface Range {
  min: number
  max: number
  isDecimal?: boolean
  isRequired?: boolean
}

const limitsByField = new Map(Object.entries(listLimits))

/** Reads fields in one language, with its fallbacks. What is required but missing reads as empty. */
export class Reader {
  readonly #reading: Reading

  constructor(reading: Reading) {
    this.#reading = reading
  }

  get language(): string {
    return this.#reading.language
  }

  get chain(): string[] {
    return this.#reading.chain
  }

  /** A reader for a place where the page fills in these placeholders. */
  allowing(placeholders: PlaceholderRule): Reader {
    return new Reader({ ...this.#reading, placeholders })
  }

  /** For what the checks are shown elsewhere. */
  unnoted(): Reader {
    return new Reader({ ...this.#reading, uses: undefined })
  }

  #wording(entry: Entry, field: string, kind: TextUse['kind'], isRequired: boolean, isFilled: boolean) {
    const { uses, chain, placeholders } = this.#reading
    if (!isRequired && !entry.has(field)) return undefined
    uses?.texts.push({
      entry,
      field,
      kind,
      isRequired,
      placeholders: isFilled ? placeholders : noPlaceholders,
    })
    return firstIn(entry.wordings(field), chain)
  }

  /** Plain text, shown as it is unless `isFilled`. */
  optionalText(
    entry: Entry,
    field: string,
    { kind = 'line', isFilled = false, isRequired = false }: TextOptions = {},
  ) {
    const wording = this.#wording(entry, field, kind, isRequired, isFilled)
    return wording && asText(wording)
  }

  text(entry: Entry, field: string, options?: TextOptions): string {
    return this.optionalText(entry, field, { ...options, isRequired: true }) ?? ''
  }

  optionalCopy(entry: Entry, field: string, isRequired = false): Copy | undefined {
    const wording = this.#wording(entry, field, 'copy', isRequired, true)
    return wording && asCopy(wording)
  }

  copy(entry: Entry, field: string): Copy {
    return this.optionalCopy(entry, field, true) ?? []
  }

  longText(entry: Entry, field: string, isRequired = true): LongText {
    return this.#wording(entry, field, 'longText', isRequired, true)?.paragraphs ?? []
  }

  /** `isLabelled` is for a picture that always stands beside words that say the same. */
  image(picture: Entry, { isRequired = false, isLabelled = false } = {}): Image | undefined {
    if (!isRequired && !hasAsset(picture)) return undefined
    const isDecorative = picture.flag('isDecorative')
    this.#reading.uses?.pictures.push({ picture, isRequired, needsAlt: !isDecorative && !isLabelled })
    const file = imageFileOf(picture)
    // Describing a puzzle takes more than a line.
    return (
      file && { ...file, alt: (!isDecorative && this.optionalText(picture, 'alt', { kind: 'text' })) || '' }
    )
  }

  list(entry: Entry, field: string, min = 0): Entry[] {
    const items = entry.list(field)
    const max = limitsByField.get(field) ?? listLimits.other
    if (items.length < min || items.length > max) this.#reading.uses?.lists.push({ entry, field, min, max })
    return items.slice(0, max)
  }

  follow(reference: Entry, types: readonly string[], isRequired = true): Entry | undefined {
    const target = this.#reading.library.target(reference)
    if (target && types.includes(target.type)) return target
    if (isRequired || reference.has('_ref')) this.#reading.uses?.brokenReferences.push(reference)
    return undefined
  }

  followAll(entry: Entry, field: string, type: string, min = 0): Entry[] {
    return this.list(entry, field, min).flatMap((reference) => this.follow(reference, [type]) ?? [])
  }

  /** Notes that a field should have been something else, such as "a number from 1 to 5". */
  refuse(entry: Entry, field: string, expected: string): undefined {
    this.#reading.uses?.badValues.push({ entry, field, expected })
    return undefined
  }

  choice<Value extends string>(entry: Entry, field: string, values: readonly Value[], isRequired = false) {
    const written = entry.string(field)
    const value = values.find((each) => each === written)
    if (value || (!isRequired && !entry.has(field))) return value
    return this.refuse(entry, field, `one of ${values.join(', ')}`)
  }

  number(entry: Entry, field: string, { min, max, isDecimal, isRequired }: Range): number | undefined {
    if (!isRequired && !entry.has(field)) return undefined
    const value = entry.number(field)
    if (value !== undefined && value >= min && value <= max && (isDecimal || Number.isInteger(value)))
      return value
    return this.refuse(entry, field, `a ${isDecimal ? '' : 'whole '}number from ${min} to ${max}`)
  }

  /** A string that is the same in every language. */
  string(
    entry: Entry,
    field: string,
    isValid: (value: string) => boolean,
    expected: string,
    isRequired = false,
  ) {
    if (!isRequired && !entry.has(field)) return undefined
    const value = entry.string(field)
    return value !== undefined && isValid(value) ? value : this.refuse(entry, field, expected)
  }
}

interface TextOptions {
  kind?: 'line' | 'text'
  isFilled?: boolean
  isRequired?: boolean
}

export const readerFor = (library: Library, language: string, defaultLanguage: string, uses?: Uses): Reader =>
  new Reader({
    library,
    language,
    chain: fallbackChain(language, defaultLanguage),
    uses,
    placeholders: noPlaceholders,
  })
