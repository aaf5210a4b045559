import { generateTest, picturesOf, type Puzzle } from '../puzzles/generate.ts'
import { puzzleTestNames, starterSeed } from '../puzzles/starter-seed.ts'

let generated: { tests: Map<string, Puzzle[]>; svgs: Map<string, string> } | undefined

/** Made on first use, since only a start with an empty store needs them. */
export function starterPuzzles() {
  if (generated) return generated
  const tests = new Map(puzzleTestNames.map((name) => [name, generateTest(name, starterSeed)]))
  const pictures = picturesOf([...tests.values()].flat())
  generated = { tests, svgs: new Map(pictures.map(({ fileName, svg }) => [fileName, svg])) }
  return generated
}
