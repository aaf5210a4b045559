const undrawn = /[\p{Emoji_Presentation}\p{Regional_Indicator}\p{Variation_Selector}\p{Cf}]/gu
const otherScript =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]/u

/** The name on one line and without emoji. Undefined when the PDFs' fonts lack its script. */
export function printableName(name: string): string | undefined {
  const plain = name
    .normalize()
    .replace(undrawn, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  return otherScript.test(plain) ? undefined : plain
}
