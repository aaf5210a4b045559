import { defineField } from 'sanity'
import { decimalsOf, isCurrency, toMinorUnits } from '#core/money.ts'
import { choiceField, wholeNumberField } from './common.ts'
import type { FieldBasics } from './translated.ts'

const currencyNames = new Intl.DisplayNames('en', { type: 'currency' })

export const currencyField = (description: string, group?: string) =>
  defineField({
    name: 'currencyCode',
    title: 'Currency',
    description,
    group,
    type: 'string',
    initialValue: 'USD',
    options: {
      list: Intl.supportedValuesOf('currency').map((value) => ({
        value,
        title: `${value} · ${currencyNames.of(value)}`,
      })),
    },
    validation: (rule) => rule.required(),
  })

/** An amount in the currency of its document. */
export const priceField = ({ required, ...field }: FieldBasics) =>
  defineField({
    ...field,
    type: 'number',
    validation: (rule) =>
      (required ? rule.required() : rule).min(0).custom((price, { document }) => {
        const currency = document?.currencyCode
        if (price === undefined || price < 0 || typeof currency !== 'string' || !isCurrency(currency))
          return true
        return (
          toMinorUnits(price, currency) !== undefined || `${currency} has ${decimalsOf(currency)} decimals.`
        )
      }),
  })

type LengthBasics = Pick<FieldBasics, 'group' | 'hidden' | 'required'>

export const lengthFields = (subject: string, basics: LengthBasics = {}) => [
  wholeNumberField({
    name: 'interval',
    title: 'Length',
    description: `How many days, weeks or months ${subject} lasts.`,
    min: 1,
    max: 730,
    ...basics,
  }),
  choiceField(
    { day: 'Days', week: 'Weeks', month: 'Months' },
    { name: 'period', title: 'Counted in', description: 'A year is 12 months.', ...basics },
  ),
]
