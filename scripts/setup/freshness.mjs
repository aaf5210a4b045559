import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { root } from './steps.mjs'

const notSource = /^\.|\.test\.tsx?$|^next-env\.d\.ts$|^node_modules$/

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  const full = path.join(root, entry)
  if (!existsSync(full)) return []
  if (!statSync(full).isDirectory()) return [entry]
  const names = readdirSync(full).filter((name) => !notSource.test(name))
  return names.sort().flatMap((name) => filesUnder(path.join(entry, name)))
}

/**
 * By content and not by date, which a checkout or a copy changes.
 * @param {string[]} inputs
 */
function hashOf(inputs) {
  const hash = createHash('sha1')
  for (const file of inputs.flatMap(filesUnder))
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)))
  return hash.digest('hex')
}

/**
 * Runs `make` unless `output` was made, to the end, from these very inputs.
 * @param {string} output
 * @param {string[]} inputs
 * @param {() => Promise<void>} make
 */
export async function makeIfStale(output, inputs, make) {
  const stamp = path.join(root, output, '.made-from')
  const hash = hashOf(inputs)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return
  rmSync(stamp, { force: true })
  await make()
  mkdirSync(path.dirname(stamp), { recursive: true })
  writeFileSync(stamp, hash)
}
