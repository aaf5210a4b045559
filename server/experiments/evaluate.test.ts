import { existsSync, readFileSync } from 'node:fs'
import { GrowthBook } from '@growthbook/growthbook'
import { expect, test } from 'vitest'
import { packagePath } from '../platform/package-root.ts'
import { evaluatedPayload } from './evaluate.ts'
import { parsePayload } from './growthbook-calls.ts'
import { readGrowthBookSettings } from './settings.ts'

const casesFile = packagePath('../shared/cases/growthbook/cases.json')

test('a remote evaluation gives an SDK the value and the exposure of each of GrowthBook’s feature cases', ({
  skip,
}) => {
  skip(!existsSync(casesFile), '../shared/cases/growthbook is absent')
  const cases = JSON.parse(readFileSync(casesFile, 'utf8')).feature
  expect(cases.length).toBeGreaterThan(50)
  for (const [name, { attributes = {}, forcedVariations, ...payload }, key, expected] of cases) {
    const answer = evaluatedPayload(parsePayload(JSON.stringify({ features: {}, ...payload })), {
      attributes,
      forcedVariations,
    })
    const told = []
    const client = new GrowthBook({ trackingCallback: (_experiment, result) => void told.push(result) })
    expect(
      client.initSync({ payload: JSON.parse(JSON.stringify(answer)) }).evalFeature(key).value,
      name,
    ).toEqual(expected.value)
    if (expected.experimentResult?.hashUsed)
      expect(told.at(-1), name).toMatchObject(expected.experimentResult)
  }
})

test.each([
  ['<html>', 'JSON'],
  ['{"status":200}', 'holds no features'],
  ['{"features":{"a":{"rules":[null]}}}', 'holds no features'],
  ['{"features":{},"encryptedFeatures":"x.y"}', 'is encrypted'],
])('refuses the payload %s', (json, reason) => expect(() => parsePayload(json)).toThrow(reason))

test.each([
  [{ GROWTHBOOK_CLIENT_KEY: 'sdk-a' }, 'needs both'],
  [{ GROWTHBOOK_API_HOST: 'http://gb.example.com', GROWTHBOOK_CLIENT_KEY: 'sdk-a' }, 'https address'],
  [
    {
      GROWTHBOOK_API_HOST: 'https://cdn.growthbook.io',
      GROWTHBOOK_CLIENT_KEY: 'sdk-a',
      GROWTHBOOK_REMOTE_EVAL: 'on',
    },
    'Cloud has no remote',
  ],
])('refuses the settings %j', (env, reason) => expect(() => readGrowthBookSettings(env)).toThrow(reason))
