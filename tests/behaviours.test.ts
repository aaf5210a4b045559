import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { packagePath } from '#server/platform/package-root.ts'

const read = (file: string) => readFileSync(packagePath(file), 'utf8')
const escape = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

/** A test's title may be made from a template, by `test.each` or in a loop. */
function hasTest(source: string, title: string) {
  const templates = [...source.matchAll(/(['"`])((?:(?!\1).)*(?:%[sijd]|\$\{?\w)(?:(?!\1).)*)\1/g)].map(
    (match) => match[2],
  )
  const fixedPartsOf = (template: string) => template.split(/%[sijd]|\$\{[^}]*\}|\$[\w.]+/)
  const fits = (parts: string[]) =>
    parts.join('').length > 5 && new RegExp(`^${parts.map(escape).join('.*')}$`).test(title)
  return source.includes(title) || templates.map(fixedPartsOf).some(fits)
}

test('every test that docs/behaviours.md names exists', () => {
  const rows = [...read('docs/behaviours.md').matchAll(/^\| .+? \| `([\w/.-]+)`: (.+?) +\|$/gm)]
  expect(rows.length).toBeGreaterThan(150)
  expect(rows.filter(([, file, title]) => !hasTest(read(file), title)).map(([row]) => row)).toEqual([])
})
