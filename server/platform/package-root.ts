import { existsSync } from 'node:fs'
import path from 'node:path'

function findRoot(folder: string): string {
  if (existsSync(path.join(folder, 'package.json'))) return folder
  if (path.dirname(folder) === folder) throw new Error('Funnelwright cannot find its own package.json.')
  return findRoot(path.dirname(folder))
}

const root = findRoot(import.meta.dirname)

/** A path inside the package, whether this code runs from source or from the bundle in `dist`. */
export const packagePath = (...segments: string[]) => path.join(root, ...segments)
