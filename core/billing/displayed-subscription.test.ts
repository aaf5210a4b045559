import { expect, test } from 'vitest'
import { displayedSubscription } from './displayed-subscription.ts'

const active = { type: 'subscription', status: 'active', next_charge_at: null, cancelled_at: null }
const all = {
  renewing: { ...active, next_charge_at: '2031-03-01T00:00:00Z' },
  alsoRenewing: { ...active, next_charge_at: '2031-02-01T00:00:00Z' },
  addOn: { ...active, type: 'recurring-upsell', next_charge_at: '2031-03-01T00:00:00Z' },
  cancelledEarlier: { ...active, cancelled_at: '2031-01-01T00:00:00Z' },
  cancelledLater: { ...active, cancelled_at: '2031-01-02T00:00:00Z' },
  ended: { ...active, status: 'ended', cancelled_at: '2031-01-03T00:00:00Z' },
}

test.each([
  [['addOn', 'cancelledLater', 'renewing', 'alsoRenewing'], 'renewing'],
  [['addOn', 'ended', 'cancelledEarlier', 'cancelledLater'], 'cancelledLater'],
  [['addOn', 'ended'], undefined],
])('the displayed subscription among %j is %s', (names, shown) => {
  expect(displayedSubscription(names.map((name) => all[name]))).toBe(all[shown])
})
