import { describe, expect, it } from 'vitest'
import { checkoutTariff, locateTariff, tariffIn } from './tariff-choice.ts'

const tariff = (id, interval, trialInterval) => ({ id, interval, period: 'month', trialInterval })
const set = (...tariffs) => ({ tariffs, defaultTariffId: tariffs.at(-1).id })
const sale = {
  tariffSets: {
    main: set(tariff('intro-1', 1), tariff('intro-3', 3)),
    afterTimer: set(tariff('trial-1', 1, 7), tariff('full-1', 1), tariff('full-3', 3)),
    discount: set(tariff('low-1', 1)),
  },
}
const minute = (count) => Date.UTC(2027, 0, 1, 0, count)
const at = (count) => new Date(minute(count)).toISOString()

describe('the chosen plan', () => {
  it.each([
    [undefined, 'full-3'],
    [tariff('intro-1', 1), 'full-1'],
    [tariff('old-trial', 1, 7), 'trial-1'],
    [tariff('old-trial', 3, 7), 'full-3'],
    [tariff('yearly', 12), 'full-3'],
  ])('keeps its length in another set, or falls back on the default: %j', (choice, id) => {
    expect(tariffIn(sale.tariffSets.afterTimer, choice).id).toBe(id)
  })

  it.each([
    [at(24), 23, 'intro-1'],
    [at(24), 24, 'full-1'],
    [at(26), 12, 'full-1'],
    [null, 9, 'intro-1'],
    [null, 10, 'full-1'],
  ])('keeps its price in a checkout opened in time: held until %s, at minute %i', (held, now, id) => {
    const timers = { main_deadline: at(10), discount_unlocked: false, price_held_until: held }
    expect(checkoutTariff(sale, 'paywall', timers, minute(now), tariff('intro-1', 1)).id).toBe(id)
  })

  it('is found on the page that sells it', () => {
    expect(locateTariff(sale, 'low-1').page).toBe('discount')
    expect(locateTariff(sale, 'full-3').page).toBe('paywall')
    expect(locateTariff(sale, 'gone')).toBeUndefined()
  })

  it('names a tariff that does not exist', () => {
    expect(() => tariffIn({ tariffs: [], defaultTariffId: 'gone' }, undefined)).toThrow(
      'There is no tariff with id: gone',
    )
  })
})
