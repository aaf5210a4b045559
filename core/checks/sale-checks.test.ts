import { checkCases, ref, tariff } from '#tests/support/sample-content.ts'

const secondPlan = (fields, choice) => (c) => {
  c.second = tariff('second', fields)
  c.main.tariffs[0].isDefault = true
  c.main.tariffs.push({ _key: 'b', tariff: ref('second'), ...choice })
}

checkCases('tariff-sets', [
  [
    'mixed currencies',
    secondPlan({ fullPrice: 5, currencyCode: 'EUR' }),
    'error main tariffs',
    'USD and EUR',
  ],
  [
    'a currency that is not the region’s',
    (c) => (c.full.currencyCode = 'EUR'),
    'error funnel tariffSets',
    'is in EUR',
  ],
  [
    'the same plan twice',
    secondPlan({ introPrice: 9.99, fullPrice: 19.98 }),
    'error main tariffs[_key=="b"].tariff',
    'same length and prices',
  ],
  [
    'two plans chosen at first',
    secondPlan({ fullPrice: 5 }, { isDefault: true }),
    'error main tariffs[_key=="b"].isDefault',
    'more than one',
  ],
  ['no region', (c) => delete c.world, 'error funnel region', 'no default'],
])

checkCases('intro-price', [
  ['above the full price', (c) => (c.intro.introPrice = 19.99), 'error intro introPrice', '$19.99, is above'],
  ['equal to the full price', (c) => (c.intro.introPrice = 19.98)],
])

checkCases('real-timer', [
  [
    'a lower price after the timer',
    (c) => (c.full.introPrice = 9.98),
    'error later tariffs[_key=="a"].tariff',
    '$9.98 after the timer',
  ],
  [
    'the same prices after the timer',
    (c) => (c.funnel.tariffSets.afterTimer = ref('main')),
    'warning funnel tariffSets.afterTimer',
    'stay the same',
  ],
  [
    'a deadline with no prices after it',
    (c) => delete c.funnel.tariffSets.afterTimer,
    'error funnel tariffSets.afterTimer',
    'has a deadline',
  ],
  [
    'no deadline needs no second set',
    (c) => {
      c.paywall.timer.variant = 'unlimited'
      delete c.funnel.tariffSets.afterTimer
    },
  ],
  [
    'a discount page with a deadline and one set',
    (c) => {
      c.funnel.discountPage = ref('paywall')
      c.funnel.tariffSets.discount = ref('main')
    },
    'error funnel tariffSets.discountAfterTimer',
    'The discount page',
  ],
])

checkCases('paywall-pages', [
  [
    'a paywall with no prices section',
    (c) => (c.paywall.sections = []),
    'error paywall sections',
    'no Prices section',
  ],
  [
    'a discount page without its sets',
    (c) => (c.funnel.discountPage = ref('paywall')),
    'error funnel tariffSets.discount',
    'no prices',
  ],
])

checkCases('offers', [
  [
    'another currency',
    (c) => (c.book.currencyCode = 'EUR'),
    'error book currencyCode',
    'not in the currency',
  ],
  [
    'listed twice',
    (c) => c.funnel.offers.push({ ...ref('book'), _key: 'again' }),
    'error funnel offers[_key=="again"]',
    'twice',
  ],
  [
    'two products with one id',
    (c) => {
      c.copy = { ...c.book, _id: 'copy' }
      c.funnel.countryOffers = [{ countries: ['DE'], offers: [ref('copy')] }]
    },
    'error copy offerId',
    'same product id',
  ],
  [
    'UK in place of GB',
    (c) => (c.funnel.countryOffers = [{ countries: ['UK'] }]),
    'error funnel countryOffers[0].countries',
    'such as US or GB',
  ],
])
