import { mkdir, readdir, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { generateTest, picturesOf, type Puzzle } from '../puzzles/generate.ts'
import { puzzleTestNames } from '../puzzles/starter-seed.ts'
import { publishPuzzles } from './publish-puzzles.ts'
import { CommandError, type ServerOptions } from './server-client.ts'

interface PuzzleOptions extends ServerOptions {
  seed: string
  out?: string
  publish?: true
}

/** Anyone can try seeds against the public pictures, so a short one is no secret. */
const shortestSeed = 16

async function writePuzzles(folder: string, tests: Map<string, Puzzle[]>): Promise<void> {
  await mkdir(folder, { recursive: true })
  if ((await readdir(folder)).length > 0) throw new Error('it is not empty')
  for (const { fileName, svg } of picturesOf([...tests.values()].flat()))
    await writeFile(path.join(folder, fileName), svg)
  const key = JSON.stringify(
    Object.fromEntries(tests),
    (name, value: unknown) => (name === 'svg' || name === 'description' ? undefined : value),
    2,
  )
  await writeFile(path.join(folder, 'key.json'), `${key}\n`)
}

export async function puzzles(options: PuzzleOptions): Promise<void> {
  const { seed, out, publish = false } = options
  if (!out && !publish) throw new CommandError('Say where the puzzles go: --out <folder>, --publish or both.')
  if (publish && seed.length < shortestSeed)
    throw new CommandError(
      `To publish, use a seed of at least ${shortestSeed} characters: a short one can be guessed.`,
    )
  const tests = new Map(puzzleTestNames.map((name) => [name, generateTest(name, seed)]))
  if (out) {
    await writePuzzles(out, tests).catch((error: Error) => {
      throw new CommandError(`Cannot write the puzzles to ${out}: ${error.message}.`)
    })
  }
  const published = publish ? await publishPuzzles(options, tests) : []
  const report = [
    out && `Wrote 60 puzzles and key.json to ${out}.`,
    publish && `Published new puzzles in ${published.join(' and ')}.`,
  ]
  console.log(options.json ? JSON.stringify({ out, published }) : report.filter(Boolean).join('\n'))
}
