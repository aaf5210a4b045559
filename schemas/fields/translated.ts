import { defineField, type ConditionalProperty, type Rule } from 'sanity'
import { previewText } from './preview-text.ts'

export interface FieldBasics {
  name: string
  title: string
  description: string
  group?: string
  hidden?: ConditionalProperty
  required?: boolean
}

const translated =
  (type: string) =>
  ({ required, ...field }: FieldBasics) =>
    defineField({
      ...field,
      type,
      ...(required && {
        // So that a new document opens ready to type in.
        initialValue: [{ _type: `${type}Value`, _key: 'en', language: 'en' }],
        validation: (rule: Rule) =>
          rule.custom((value) => previewText(value) !== '' || 'Write this in at least one language.'),
      }),
    })

/** One line of plain text. */
export const lineField = translated('internationalizedArrayString')
/** A few lines of plain text. */
export const textField = translated('internationalizedArrayText')
/** A heading or a few sentences, with bold, accent colour, line breaks and links. */
export const copyField = translated('internationalizedArrayCopy')
/** Copy with headings and lists too. */
export const longTextField = translated('internationalizedArrayLongText')

/** The types for which the translations plugin makes its `internationalizedArray…` types. */
export const translatedTypes = ['string', 'text', 'copy', 'longText', 'pdf']
