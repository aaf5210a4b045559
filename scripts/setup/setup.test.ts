import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { isRecentEnough } from './find-node.mjs'
import { makeIfStale } from './freshness.mjs'
import { root } from './steps.mjs'

test.each([
  ['20.20.2', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('Node %s is recent enough: %s', (version, verdict) => {
  expect(isRecentEnough(version)).toBe(verdict)
})

test('a build runs again when its inputs change or it did not finish, and not otherwise', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'funnelwright-fresh-'))
  const [input, output] = ['input.ts', 'output'].map((name) => path.relative(root, path.join(folder, name)))
  const make = vi.fn(async () => {})
  const runsAfter = async (text) => {
    writeFileSync(path.join(folder, 'input.ts'), text)
    await makeIfStale(output, [input], make).catch(() => {})
    return make.mock.calls.length
  }
  expect([await runsAfter('a'), await runsAfter('a'), await runsAfter('b')]).toEqual([1, 1, 2])
  make.mockRejectedValueOnce(new Error('interrupted'))
  expect([await runsAfter('c'), await runsAfter('b')]).toEqual([3, 4])
  rmSync(folder, { recursive: true })
})

test('the linter lets imports run one way only', () => {
  const allowed = {
    core: [],
    schemas: ['core'],
    lake: [],
    studio: ['core', 'schemas'],
    server: ['core', 'schemas'],
    web: ['core', 'schemas'],
  }
  const folders = [...Object.keys(allowed), 'scripts']
  const project = mkdtempSync(path.join(tmpdir(), 'funnelwright-lint-'))
  copyFileSync(path.join(root, '.oxlintrc.json'), path.join(project, '.oxlintrc.json'))
  const forbidden = []
  for (const [from, targets] of Object.entries(allowed)) {
    mkdirSync(path.join(project, from))
    for (const to of folders.filter((each) => each !== from)) {
      writeFileSync(path.join(project, from, `alias-${to}.ts`), `export * from '#${to}/a.ts'\n`)
      writeFileSync(path.join(project, from, `path-${to}.ts`), `export * from '../${to}/a.ts'\n`)
      if (!targets.includes(to)) forbidden.push(`${from}/alias-${to}.ts`, `${from}/path-${to}.ts`)
    }
  }
  const { stdout } = spawnSync(path.join(root, 'node_modules/.bin/oxlint'), ['--format=json'], {
    cwd: project,
    encoding: 'utf8',
  })
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted-imports'))
  expect(new Set(refused.map(({ filename }) => filename))).toEqual(new Set(forbidden))
  rmSync(project, { recursive: true })
})
