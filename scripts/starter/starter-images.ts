import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { packagePath } from '#server/platform/package-root.ts'
import { pictures } from './pictures.ts'

export const starterImageNames = Object.keys(pictures).map((name) => `${name}.svg`)

export const readStarterImage = (fileName: string): Buffer =>
  readFileSync(packagePath('scripts/starter/images', fileName))

/** The id that Sanity gives the file, so that the starter can be compiled with no store. */
export function computedAssetId(fileName: string): string {
  const bytes = readStarterImage(fileName)
  const [, width, height] = /<svg[^>]* width="(\d+)" height="(\d+)"/.exec(bytes.toString()) ?? []
  if (!width) throw new Error(`${fileName} does not give its width and height.`)
  return `image-${createHash('sha1').update(bytes).digest('hex')}-${width}x${height}-svg`
}
