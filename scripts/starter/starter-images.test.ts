import { readdirSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { starterDocuments } from './starter-documents.ts'
import { computedAssetId, readStarterImage, starterImageNames } from './starter-images.ts'

test('the starter uses every picture in its folder', () => {
  const used = new Set<string>()
  starterDocuments((name) => {
    used.add(name)
    return name
  })
  const files = readdirSync(path.join(import.meta.dirname, 'images')).sort()
  expect([...used].filter((name) => !name.startsWith('iq-')).sort()).toEqual(files)
  expect(starterImageNames.toSorted()).toEqual(files)
})

test('pictures are small and self-contained, and only screenshots need a font', () => {
  const having = (pattern) =>
    starterImageNames.filter((name) => pattern.test(readStarterImage(name).toString()))
  expect(having(/<script|<image|href=|url\((?!#)/)).toEqual([])
  expect(having(/viewBox=/)).toEqual(starterImageNames)
  expect(having(/<text/).filter((name) => !name.startsWith('screen-'))).toEqual([])
  expect(starterImageNames.filter((name) => readStarterImage(name).length > 12_000)).toEqual([])
})

test('the logo is 106 by 32, and share cards are 1200 by 630', () => {
  expect(computedAssetId('logo.svg')).toMatch(/^image-[\da-f]{40}-106x32-svg$/)
  expect(computedAssetId('share-adhd.svg')).toContain('-1200x630-')
  expect(computedAssetId('share-iq.svg')).toContain('-1200x630-')
})
