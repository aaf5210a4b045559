/** A run of text with one look. `text` may hold line breaks and `{{placeholders}}`. */
export interface Span {
  text: string
  bold?: true
  accent?: true
  href?: string
}

/** A heading or a few sentences. */
export type Copy = Span[]

export interface Paragraph {
  style: 'normal' | 'h2' | 'h3' | 'bullet' | 'number'
  spans: Copy
}

/** Legal texts, FAQ answers and mails. */
export type LongText = Paragraph[]

export interface Image {
  /** `/media/<sha1>-<width>x<height>.<extension>`: our own copy, which outlives the content store. */
  src: string
  width: number
  height: number
  /** Empty for a picture that only decorates. */
  alt: string
}

export const accentColors = [
  'accentRed',
  'accentPurple',
  'accentGreen',
  'accentBlue',
  'accentOrange',
] as const
export type AccentColor = (typeof accentColors)[number]

export interface Review {
  author: string
  title?: string
  text: string
  /** 1 to 5. */
  rating: number
  /** What its author was given for it. */
  incentive?: string
  /** Made up to show the layout: marked so in test mode, and left out in live mode. */
  sample: boolean
}

/** A figure such as "35+" "games". */
export interface Claim {
  value: string
  label: string
  sample: boolean
}

export interface ListItem {
  title: string
  text?: string
  emoji?: string
  image?: Image
}

export interface Timer {
  variant: 'limited' | 'unlimited'
  /** Seconds. */
  value: number
}

export const plainText = (copy: Copy): string => copy.map((span) => span.text).join('')
