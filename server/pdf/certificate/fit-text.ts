const segmenter = new Intl.Segmenter()
const lettersOf = (text: string) => Array.from(segmenter.segment(text), ({ segment }) => segment)

type Measure = (text: string) => number

/** Breaks at spaces and after hyphens, and inside a word only if it is wider than `widest`. */
function wrap(text: string, width: number, widest: number, measure: Measure): string[] {
  const words = text.split(/(?<=[ -])/)
  const lines = ['']
  for (const piece of words.flatMap((word) => (measure(word.trim()) > widest ? lettersOf(word) : [word]))) {
    const line = lines.at(-1) ?? ''
    if (line && measure((line + piece).trim()) > width) lines.push(piece)
    else lines[lines.length - 1] = line + piece
  }
  return lines.map((line) => line.trim())
}

/**
 * The largest size at which a text fits a box, and its lines, about equally long. The renderer's own
 * wrapping would put hyphens into a name. `measure` gives a width at a size of one point.
 */
export function fitText(
  text: string,
  box: { width: number; height: number; largest: number; lineHeight: number },
  measure: Measure,
): { size: number; lines: string[] } {
  for (let size = box.largest; ; size--) {
    const widest = box.width / size
    const lines = wrap(text, widest, widest, measure)
    if (size > 1 && lines.length * size * box.lineHeight > box.height) continue
    for (let width = measure(text) / lines.length; width < widest; width += 0.5) {
      const even = wrap(text, width, widest, measure)
      if (even.length <= lines.length) return { size, lines: even }
    }
    return { size, lines }
  }
}
