import type { Entry } from '../content/entry.ts'
import { isHexColor } from '../content/ids.ts'
import type { Reader } from '../content/reader.ts'
import { accentColors, type Claim, type ListItem, type Review, type Timer } from '../model/copy.ts'
import type { Fact } from '../model/quiz.ts'
import { present } from './present.ts'

export const readEmoji = (read: Reader, entry: Entry) =>
  read.string(entry, 'emoji', (emoji) => emoji.length <= 32, 'one emoji')

export const readAccent = (read: Reader, entry: Entry) => read.choice(entry, 'color', accentColors)

export const readColor = (read: Reader, entry: Entry, field: string, isRequired = false) =>
  read.string(entry, field, isHexColor, 'a colour written as #rrggbb', isRequired)?.toLowerCase()

export const readItems = (read: Reader, entry: Entry, min = 0): ListItem[] =>
  read.list(entry, 'items', min).map((item) =>
    present({
      title: read.text(item, 'title', { isFilled: true }),
      text: read.optionalText(item, 'text', { kind: 'text', isFilled: true }),
      emoji: readEmoji(read, item),
      image: read.image(item.object('image'), { isLabelled: true }),
    }),
  )

export const readFacts = (read: Reader, entry: Entry): Fact[] =>
  read.list(entry, 'facts').map((fact) =>
    present({
      label: read.text(fact, 'label'),
      value: read.text(fact, 'text', { isFilled: true }),
      emoji: readEmoji(read, fact),
    }),
  )

export const readClaims = (read: Reader, entry: Entry, min = 0): Claim[] =>
  read.list(entry, 'claims', min).map((claim) => ({
    value: read.text(claim, 'figure'),
    label: read.text(claim, 'label'),
    sample: claim.flag('sample') ?? false,
  }))

export const readReviews = (read: Reader, entry: Entry): Review[] =>
  read.followAll(entry, 'reviews', 'review', 1).map((review) =>
    present({
      author: read.text(review, 'author'),
      title: read.optionalText(review, 'title'),
      text: read.text(review, 'text', { kind: 'text' }),
      rating: read.number(review, 'rating', { min: 1, max: 5, isRequired: true }) ?? 5,
      incentive: read.optionalText(review, 'incentive'),
      sample: review.flag('sample') ?? false,
    }),
  )

export function readTimer(read: Reader, entry: Entry, defaultSeconds: number): Timer | undefined {
  const timer = entry.object('timer')
  const variant = read.choice(timer, 'variant', ['limited', 'unlimited'])
  return (
    variant && { variant, value: read.number(timer, 'value', { min: 0, max: 604_800 }) ?? defaultSeconds }
  )
}
