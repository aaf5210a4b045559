import type { AccentColor } from './model/copy.ts'

/** Each is at least 4.5:1 against white, so it can be text or carry white text. */
export const accents: Record<AccentColor, string> = {
  accentRed: '#c92f3a',
  accentPurple: '#6546d7',
  accentGreen: '#13794f',
  accentBlue: '#1c66c4',
  accentOrange: '#b34a09',
}
