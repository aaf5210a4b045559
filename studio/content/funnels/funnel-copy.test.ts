import { expect, test } from 'vitest'
import { compileDraftFunnel } from '#core/publishing/drafts.ts'
import { byId, reachedFrom } from '#core/publishing/references.ts'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { computedAssetId } from '#scripts/starter/starter-images.ts'
import { copyOfFunnel } from './funnel-copy.ts'

const starter = starterDocuments(computedAssetId, [])
const names = { _id: 'copy', title: 'Copy', funnelId: 'copy' }

function sharedTypes(id, withPrices) {
  const copies = copyOfFunnel(starter, id, names, withPrices)
  // A region names the prices that are proposed to a new clone, which no funnel sells through it.
  const reached = reachedFrom('copy', byId([...starter.filter(({ _type }) => _type !== 'region'), ...copies]))
  return [...new Set(reached.filter((each) => starter.includes(each)).map(({ _type }) => _type))].sort()
}

test.each(['funnel-adhd', 'funnel-showcase', 'funnel-iq', 'funnel-adhd-br'])(
  'a duplicate of %s asks and sells the same',
  (id) => {
    const documents = [...starter, ...copyOfFunnel(starter, id, names, true)]
    const [original, copy] = [id, 'copy'].map((each) => compileDraftFunnel(documents, each))
    expect(copy.problems.filter(({ severity }) => severity === 'error')).toEqual([])
    const shown = ({ compiled: { parts, languages } }) => [
      parts[languages[0]].quiz.quiz,
      parts[languages[0]].sale,
    ]
    expect(shown(copy)).toEqual(shown(original))
  },
)

test('content-3: a duplicate shares no step, test or paywall, and prices only when asked to', () => {
  for (const id of ['funnel-showcase', 'funnel-iq']) {
    expect(sharedTypes(id, true).filter((type) => /^(step|test|paywall|tariff)/.test(type))).toEqual([])
    expect(sharedTypes(id, false).filter((type) => /^(step|test|paywall|tariff)/.test(type))).toEqual([
      'tariff',
      'tariffSet',
    ])
  }
})

test('a duplicated clone goes on inheriting, and does not take over its parent’s link', () => {
  const [funnel, ...parts] = copyOfFunnel(starter, 'funnel-adhd-br', names, false)
  expect(funnel.basedOn._ref).toBe('funnel-adhd')
  expect(funnel).not.toHaveProperty('takesOverLink')
  expect(parts.length).toBeLessThan(3)
})
