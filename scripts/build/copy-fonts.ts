import { randomUUID } from 'node:crypto'
import { copyFile, mkdir, rename } from 'node:fs/promises'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { fontPath, pdfFonts } from '#server/pdf/fonts.ts'

/** By way of another name, so that a running server never reads half a font. */
async function replace(from: string, to: string) {
  const unfinished = `${to}.${randomUUID()}`
  await mkdir(path.dirname(to), { recursive: true })
  await copyFile(from, unfinished)
  await rename(unfinished, to)
}

/** The font packages hold over 100 MB of weights. The few that PDFs use go to `dist/fonts`, with their licences. */
export async function copyFonts(): Promise<void> {
  for (const { source, file } of pdfFonts) {
    const folder = path.dirname(
      fileURLToPath(import.meta.resolve(`@expo-google-fonts/${source}/package.json`)),
    )
    const weightFolder = file.replace(/^.*_|\.ttf$/g, '')
    await replace(path.join(folder, weightFolder, file), fontPath(file))
    await replace(path.join(folder, 'LICENSE_FONT'), fontPath(`LICENSE-${source}.txt`))
  }
}
