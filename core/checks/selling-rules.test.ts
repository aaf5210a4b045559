import { describe, expect, test } from 'vitest'
import { compileContent } from '#core/compile/compile-content.ts'
import { saleUnder } from '#core/selling-rules/sale-under.ts'
import { mayTrack } from '#core/selling-rules/tracking.ts'
import {
  checkCases,
  compiledSample,
  offerIn,
  picture,
  ref,
  sampleContent,
  text,
} from '#tests/support/sample-content.ts'

const under =
  (rule, change = () => {}) =>
  (c) => {
    c.world.sellingRules = [rule]
    change(c)
  }

const say = (c, name, texts) => {
  const [group, key] = name.split('.')
  c[group] ??= { _id: group, _type: 'interfaceStrings', group, entries: [] }
  c[group].entries.push({ _key: key, key, text: text(texts) })
  offerIn(c, ...Object.keys(texts))
}
const legal = (kind) => (c) =>
  (c[kind] = { _id: kind, _type: 'legalText', kind, title: text(kind), body: text('{{withdrawalDays}}') })
const heading = (words) => (c) => (c.paywall.sections[0].heading = text(words))
const inHeading = 'paywall sections[_key=="t"].heading[_key=="in-en"].value'
const textOf = (group, key, language) => `${group} entries[_key=="${key}"].text[_key=="in-${language}"].value`

test('a region with none of the newer fields has no rules and no problems', () => {
  const { site, funnels } = compileContent(sampleContent())
  expect([...site.problems, ...funnels[0].problems]).toEqual([])
  expect(site.compiled.parts.en.site.regions[0]).not.toHaveProperty('rules')
  expect(funnels[0].compiled.parts.en.sale).not.toHaveProperty('ruledTerms')
})

test('a region’s ways to pay replace those of its funnels', () => {
  expect(compiledSample().sale.checkout.layout).toBe('paypal_and_card')
  expect(compiledSample((c) => (c.world.paymentLayout = 'card_only')).sale.checkout.layout).toBe('card_only')
})

checkCases('field-values', [
  ['an unknown selling rule', under('uk-rules'), 'error world sellingRules', 'de-cancel'],
  ['words for a phone number', (c) => (c.world.seller.phone = 'call us'), 'error world seller.phone', '+81'],
])

const button = (texts) => under('pay-button', (c) => say(c, 'rules.payButton', { en: 'PAY NOW', ...texts }))
checkCases('pay-button', [
  ['approved words', button({ de: 'Zahlungspflichtig bestellen', 'pt-BR': 'Pagar agora' })],
  [
    '"Continue"',
    button({ de: 'Weiter' }),
    `error ${textOf('rules', 'payButton', 'de')}`,
    'Zahlungspflichtig',
  ],
  [
    'a language with no list',
    button({ fi: 'Maksa' }),
    `warning ${textOf('rules', 'payButton', 'fi')}`,
    'Finnish',
  ],
  ['no label', under('pay-button'), 'error world sellingRules', 'rules.payButton'],
  ['any words without the rule', (c) => say(c, 'rules.payButton', { en: 'Continue' })],
])

checkCases('eu-withdrawal', [
  ['a notice', under('eu-withdrawal', legal('withdrawal'))],
  ['no notice', under('eu-withdrawal'), 'error world sellingRules', 'Right of withdrawal'],
])

checkCases('health-policy', [
  ['a policy', under('health-policy', legal('health'))],
  ['no policy', under('health-policy'), 'error world sellingRules', 'Health data policy'],
])

const brazil = (seller) =>
  under('br-withdrawal', (c) => {
    legal('withdrawal')(c)
    Object.assign(c.world.seller, { email: 'a@example.com', ...seller })
  })
checkCases('br-withdrawal', [
  ['every detail', brazil({ taxNumber: 'CNPJ 1' })],
  ['a blank tax number', brazil({ taxNumber: ' ' }), 'error world seller.taxNumber', 'tax number'],
])

const japan = (seller, ja = '特定商取引法に基づく表記') =>
  under('jp-seller', (c) => {
    const [manager, fees, refunds] = ['A person', 'None', 'None'].map(text)
    Object.assign(
      c.world.seller,
      { phone: '03-1234-5678', email: 'a@example.com', manager, fees, refunds },
      seller,
    )
    say(c, 'shell.commercialDisclosure', { en: 'Notice', ja })
  })
checkCases('jp-seller', [
  ['every detail', japan({})],
  ['nobody in charge', japan({ manager: [] }), 'error world seller.manager', 'person in charge'],
  [
    'another title',
    japan({}, '会社概要'),
    `error ${textOf('shell', 'commercialDisclosure', 'ja')}`,
    '特定商取引法',
  ],
])

const germany = (link, confirm) =>
  under('de-cancel', (c) => {
    say(c, 'shell.cancelContracts', { en: 'Cancel here', de: link })
    say(c, 'rules.cancelNow', { en: 'Cancel now', de: confirm })
  })
checkCases('de-cancel', [
  ['the prescribed words', germany('Verträge hier kündigen'.normalize('NFD'), 'Jetzt kündigen')],
  [
    'a vague link',
    germany('Mein Abo', 'Jetzt kündigen'),
    `error ${textOf('shell', 'cancelContracts', 'de')}`,
    'Verträge hier',
  ],
  [
    'a vague button',
    germany('Verträge hier kündigen', 'Senden'),
    `error ${textOf('rules', 'cancelNow', 'de')}`,
    'Jetzt kündigen',
  ],
])

const addOn = (interval) => (c) =>
  Object.assign(c.book, { type: 'recurring-upsell', interval, period: 'month' })
checkCases('de-renewal', [
  ['two years', under('de-renewal', (c) => (c.full.interval = 24))],
  ['25 months', under('de-renewal', (c) => (c.full.interval = 25)), 'error full interval', 'two years'],
  ['an add-on of 25 months', under('de-renewal', addOn(25)), 'error book interval', 'two years'],
  [
    '30 days of notice',
    under('de-renewal', (c) => (c.world.cancellationNoticeHours = 720)),
    'error world cancellationNoticeHours',
    '672 hours',
  ],
])

const withoutConsentText = (c) =>
  (c['strings-tariff'].entries = c['strings-tariff'].entries.filter(({ key }) => key !== 'termsConsent'))
checkCases('kr-consent', [
  ['terms that can say so', under('kr-consent')],
  ['terms that cannot', under('kr-consent', withoutConsentText), 'error world sellingRules', 'termsConsent'],
])

checkCases('kr-display', [
  ['no typed price', under('kr-display', heading('35 games'))],
  ['a daily price first', under('kr-display', heading('하루 500원')), `error ${inHeading}`, '500원'],
])

checkCases('renewal-price', [
  ['numbers that are no price', heading('10 minutes a day, 35+ games')],
  ['a typed price', heading('Only $0.33 a day.'), `warning ${inHeading}`, '"$0.33"'],
  ['a typed price in euros', heading('Nur 9,99 €'), `warning ${inHeading}`, '9,99 €'],
])

checkCases('prior-price', [
  ['a share of people', heading('80% finish, 10-20% return')],
  ['a typed discount', heading('Get 70% off'), `warning ${inHeading}`, '70% off'],
])

const review = (fields) => (c) => {
  c.review = { _id: 'review', _type: 'review', author: text('A'), text: text('Good'), rating: 5, ...fields }
  c.paywall.sections.push({ _key: 'f', _type: 'section_feedback', reviews: [ref('review')] })
}
const figure = (c) =>
  c.paywall.sections.push({
    _key: 'c',
    _type: 'section_claims',
    claims: [{ _key: 'a', figure: text('1 million'), label: text('users') }],
  })
checkCases('testimonials', [
  ['a review with a source', under('testimonials', review({ evidence: 'Store review 12' }))],
  ['a sample', under('testimonials', review({ sample: true }))],
  [
    'a review with no source',
    under('testimonials', review({})),
    'error review evidence',
    'where it comes from',
  ],
  ['the same without the rule', review({}), 'warning review evidence', 'where it comes from'],
  [
    'a user count with no source',
    under('testimonials', figure),
    'error paywall sections[_key=="c"].claims[_key=="a"].evidence',
    'where it comes from',
  ],
])

test('testimonials: a review carries its incentive, and never its source', () => {
  const { sale } = compiledSample(review({ evidence: 'Ticket 7', incentive: text('Got a free month') }))
  expect(sale.paywall.sections[1].reviews).toEqual([
    { author: 'A', text: 'Good', rating: 5, incentive: 'Got a free month', sample: false },
  ])
})

checkCases('accessible', [
  ['a description', (c) => (c.book.image = picture('An open book'))],
  [
    'a file name',
    (c) => (c.book.image = picture('IMG_0042.jpg')),
    'warning book image.alt[_key=="in-en"].value',
    'does not say',
  ],
])

describe('schedules', () => {
  const trial = (price) => ({ interval: 7, period: 'day', price })
  const both = ['de-renewal', 'kr-consent']
  const saleFor = (rules, change) =>
    saleUnder(
      compiledSample((c) => {
        c.world.sellingRules = rules
        change(c)
      }).sale,
      { rules },
    )
  const short = ({ phases }) =>
    phases
      .map((each) => `${each.amount}/${each.interval}${each.period[0]}${each.needsConsent ? '?' : ''}`)
      .join(' ')

  test.each([
    [['de-renewal'], { interval: 1 }, '999/1m 1998/1m'],
    [['de-renewal'], { interval: 4, period: 'week' }, '999/4w 1998/4w'],
    [['de-renewal'], { interval: 3, fullPrice: 39.98 }, '999/3m 1332/1m'],
    [['de-renewal'], { interval: 12, period: 'week', fullPrice: 42 }, '999/12w 1500/1m'],
    [['de-renewal'], { interval: 12, introPrice: undefined, fullPrice: 79.98 }, '7998/12m 666/1m'],
    [['kr-consent'], {}, '999/1m 1998/1m?'],
    [['kr-consent'], { introPrice: undefined }, '1998/1m'],
    [['kr-consent'], { trial: trial(0) }, '0/7d 999/1m? 1998/1m?'],
    [both, { interval: 3, fullPrice: 24 }, '999/3m 800/1m?'],
    [both, { interval: 3, introPrice: undefined, fullPrice: 24 }, '2400/3m 800/1m'],
  ])('%s turns %j into %s', (rules, fields, expected) => {
    const { tariffSets } = saleFor(rules, (c) => Object.assign(c.intro, fields))
    expect(short(tariffSets.main.tariffs[0])).toBe(expected)
  })

  test('de-renewal: the words follow the schedule, for an add-on too', () => {
    const { tariffSets, upsells } = saleFor(['de-renewal'], (c) => {
      Object.assign(c.intro, { interval: 3, fullPrice: 39.98 })
      addOn(2)(c)
    })
    expect(tariffSets.main.tariffs[0].renewal).toBe('then $13.32 every month')
    expect(upsells.offers.countries.default[0].disclosure).toContain('at $2.50 every month')
  })

  test('prior-price: a plan that renews on another period crosses out the price of its own', () => {
    const renewal = { interval: 1, period: 'month', price: 15 }
    const [{ price, introductoryDiscount }] = saleFor([], (c) =>
      Object.assign(c.intro, { interval: 3, renewal }),
    ).tariffSets.main.tariffs
    expect([price.regular, introductoryDiscount.value, price.dueNow]).toEqual(['$45.00', '$35.01', '$9.99'])
  })
})

test.each([
  [['cookie-consent'], '', false, false],
  [['cookie-consent'], 'a=1; cookie_consent=granted', false, true],
  [['cookie-consent'], 'not_cookie_consent=granted', false, false],
  [['cookie-consent'], 'cookie_consent=granted', true, false],
  [[], '', false, true],
  [[], 'cookie_consent=refused', false, false],
  [[], '', true, false],
])(
  'cookie-consent: under %j with "%s" and a privacy signal of %s, tracking is %s',
  (rules, cookies, hasPrivacySignal, may) => {
    expect(mayTrack({ region: { rules }, cookies, hasPrivacySignal })).toBe(may)
  },
)
