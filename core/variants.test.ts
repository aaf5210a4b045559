import { expect, test } from 'vitest'
import { defaultFunnelIds, pixelIdFor, variantForHost } from './variants.ts'

const pinnedHosts = { 'print.example.com': 'adhd', 'quiz.example.com': 'iq' }
const site = { pinnedHosts, variants: { adhd: { defaultFunnelId: 'adhd' }, iq: { defaultFunnelId: 'iq' } } }

test.each([
  ['localhost:3000', 'adhd', 'adhd'],
  ['IQ.localhost:3000', 'iq', 'iq'],
  ['int.example.com', 'iq', 'intelligence'],
  ['my-archetype.example.com', 'iq', 'archetype'],
  ['www.iq.example.com', 'adhd', 'adhd'],
  ['print.example.com:443', 'adhd', 'adhd'],
  ['quiz.example.com', 'iq', 'iq'],
  ['constructor', 'adhd', 'adhd'],
])('the host %s is the %s variant, and defaults to the funnel %s', (host, variant, funnelId) => {
  expect([variantForHost(host, pinnedHosts), defaultFunnelIds(host, site)[0]]).toEqual([variant, funnelId])
})

test.each([
  ['iq-2', { default: '1', iq: '2' }, '2'],
  ['intelligence', { default: '1', iq: '2' }, '1'],
  ['iq', { default: '1' }, '1'],
  ['adhd', { iq: '2' }, undefined],
])('the funnel %s, with the pixels %j, reports to %s', (funnelId, pixels, pixel) => {
  expect(pixelIdFor({ pixels }, funnelId)).toBe(pixel)
})
