import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { packagePath } from '#server/platform/package-root.ts'
import { pictures } from './pictures.ts'
import { starterPuzzles } from './starter-puzzles.ts'

/** The files in `images/`. The puzzles are not among them: they are generated. */
export const starterImageNames = Object.keys(pictures).map((name) => `${name}.svg`)

export function readStarterImage(fileName: string): Buffer {
  const puzzle = starterPuzzles().svgs.get(fileName)
  return puzzle ? Buffer.from(puzzle) : readFileSync(packagePath('scripts/starter/images', fileName))
}

export const starterImages = () =>
  [...starterImageNames, ...starterPuzzles().svgs.keys()].map((filename) => ({
    filename,
    bytes: readStarterImage(filename),
  }))

/** The id that Sanity gives the file, so that the starter can be compiled with no store. */
export function computedAssetId(fileName: string): string {
  const bytes = readStarterImage(fileName)
  const [, width, height] = /<svg[^>]* width="(\d+)" height="(\d+)"/.exec(bytes.toString()) ?? []
  if (!width) throw new Error(`${fileName} does not give its width and height.`)
  return `image-${createHash('sha1').update(bytes).digest('hex')}-${width}x${height}-svg`
}
