import {
  block,
  checkCases,
  offerIn,
  option,
  picture,
  ref,
  stringEntry,
  text,
} from '#tests/support/sample-content.ts'

const heading =
  (texts, ...languages) =>
  (c) => {
    offerIn(c, 'en', ...languages)
    c.tip.heading = text(texts)
  }
const linkTo = (href) => heading({ en: [block([['Terms', 'k']], { markDefs: [{ _key: 'k', href }] })] })
const inEnglish = 'tip heading[_key=="in-en"].value'
const inGerman = 'tip heading[_key=="in-de"].value'

checkCases('references', [
  [
    'a missing tariff stops the publish',
    (c) => delete c.intro,
    'error main tariffs[_key=="a"].tariff',
    'not published',
  ],
  [
    'a step that is only a draft',
    (c) => (c.tip._id = 'drafts.tip'),
    'error funnel blocks[_key=="b"].steps[_key=="tip"]',
    'Step 3 of block 1',
  ],
  ['no paywall chosen', (c) => delete c.funnel.paywall, 'error funnel paywall', 'has not been chosen'],
  [
    'a tariff in place of a paywall',
    (c) => (c.funnel.paywall = ref('full')),
    'error funnel paywall',
    'wrong kind',
  ],
])

checkCases('required-text', [
  [
    'a heading of spaces',
    heading('  '),
    'error tip heading',
    'The heading of the step "tip" is empty in English',
  ],
  [
    'an answer with no text',
    (c) => delete c.mood.options[1].text,
    'error mood options[_key=="bad"].text',
    'answer 2',
  ],
  ['text in another language alone', heading({ de: 'Hallo' }, 'de'), 'error tip heading', 'default language'],
])

checkCases('field-values', [
  [
    'a price with three decimals',
    (c) => (c.intro.introPrice = 9.999),
    'error intro introPrice',
    'at most 2 decimals',
  ],
  ['a negative price', (c) => (c.full.fullPrice = -1), 'error full fullPrice', 'from 0.01'],
  ['a free renewal', (c) => (c.full.fullPrice = 0), 'error full fullPrice', 'from 0.01'],
  ['yen with decimals', (c) => (c.full.currencyCode = 'JPY'), 'error full fullPrice', 'no decimals'],
  ['an unknown currency', (c) => (c.full.currencyCode = 'ABC'), 'error full currencyCode', 'such as USD'],
  [
    'a trial with no price',
    (c) => (c.intro.trial = { interval: 7, period: 'day' }),
    'error intro trial.price',
    'from 0.00',
  ],
  ['a free trial', (c) => (c.intro.trial = { interval: 7, period: 'day', price: 0 })],
  ['a length of half a month', (c) => (c.full.interval = 0.5), 'error full interval', 'whole number'],
  ['a colour by name', (c) => (c.funnel.mainButtonColor = 'red'), 'error funnel mainButtonColor', '#rrggbb'],
  ['an unknown accent', (c) => (c.tip.color = 'pink'), 'error tip color', 'one of accentRed'],
  [
    'an app link that is a script',
    (c) => (c.brand.app = { deepLinkBase: 'javascript://x' }),
    'error brand app.deepLinkBase',
    'myapp://open',
  ],
])

checkCases('sizes', [
  ['50 answers', (c) => (c.habits.options = Array.from({ length: 50 }, (_, n) => option(`o${n}`)))],
  [
    '51 answers',
    (c) => (c.habits.options = Array.from({ length: 51 }, (_, n) => option(`o${n}`))),
    'error habits options',
    'limit is 50',
  ],
  ['an empty tariff set', (c) => (c.main.tariffs = []), 'error main tariffs', 'at least 1 plan'],
  ['a heading of 2000 characters', heading('a'.repeat(2000))],
  ['a heading of 2001 characters', heading('a'.repeat(2001)), `error ${inEnglish}`, 'limit is 2000'],
])

checkCases('pictures', [
  ['no description', (c) => (c.tip.image = picture('')), 'error tip image.alt', 'needs a description'],
  ['decoration needs no description', (c) => (c.tip.image = { ...picture(''), isDecorative: true })],
  ['a picture that was removed again', (c) => (c.tip.image = { alt: text('A bird') })],
  ['no logo', (c) => delete c.brand.logo, 'error brand logo', 'is missing'],
  [
    'a file that is no picture',
    (c) => (c.tip.image = { asset: { _ref: 'image-../x-1x1-html' } }),
    'error tip image',
    'PNG',
  ],
])

checkCases('links', [
  ...['https://example.com', 'mailto:a@example.com', '/legal/tos.pdf'].map((href) => [
    `${href} is allowed`,
    linkTo(href),
  ]),
  ...['javascript:alert(1)', '//example.com', '/\\example.com', 'example.com'].map((href) => [
    `${href} is refused`,
    linkTo(href),
    `error ${inEnglish}`,
    href,
  ]),
])

checkCases('placeholders', [
  ['the name and an earlier answer', heading('{{name|friend}}, you said {{mood}}')],
  [
    'the level and e-mail on the paywall',
    (c) => (c.paywall.sections[0].heading = text('{{level}} {{email}}')),
  ],
  [
    'the level before the summary',
    heading('{{level}}'),
    `error ${inEnglish}`,
    'unknown placeholder {{level}}',
  ],
  ['the answer of a later step', heading('{{summary}}'), `error ${inEnglish}`, 'unknown placeholder'],
  ['a missing brace', heading('{{name}'), `error ${inEnglish}`, 'broken'],
  [
    'half in bold',
    heading({ en: [block([['{{na', 'strong'], ['me}}']])] }),
    `error ${inEnglish}`,
    'one style',
  ],
  ['split by the editor but in one style', heading({ en: [block([['{{na'], ['me}}']])] })],
  [
    'where nothing is filled in',
    (c) => (c.paywall.buttonText = text('{{name}}')),
    'error paywall buttonText[_key=="in-en"].value',
    'none is filled in',
  ],
  [
    'a translation that drops one',
    heading({ en: 'Hi {{name}}', de: 'Hallo' }, 'de'),
    `error ${inGerman}`,
    'In German, the heading of the step "tip" leaves out',
  ],
  [
    'a translation that misspells one',
    heading({ en: 'Hi', de: '{{nmae}}' }, 'de'),
    `error ${inGerman}`,
    '{{nmae}}',
  ],
  ['a half-done language that is not offered', heading({ en: 'Hi {{name}}', de: 'Hallo' })],
  [
    'an unknown one in a legal text',
    (c) => (c.tos.body = text('{{price}}')),
    'error tos body[_key=="in-en"].value',
    '{{seller}}',
  ],
])

/** Gives every text a German one, apart from the heading under test. */
const germanBut = (german) => (c) => {
  offerIn(c, 'en', 'de')
  JSON.stringify(c, (_key, value) => {
    if (Array.isArray(value) && value[0]?.language) value.push({ ...value[0], _key: 'in-de', language: 'de' })
    return value
  })
  c.tip.heading[1].value = german
}

checkCases('translations', [
  ['everything translated', germanBut('Hallo')],
  [
    'an empty translation is listed as missing',
    germanBut(''),
    'warning tip heading',
    'not translated into German',
  ],
  [
    'a translation of spaces is listed as missing',
    germanBut('  '),
    'warning tip heading',
    'not translated into German',
  ],
])

checkCases('no-diagnosis', [
  [
    'a claim to rewire the brain warns and does not block',
    heading('Rewire your brain'),
    `warning ${inEnglish}`,
    '"Rewire"',
  ],
  ['clinically proven', heading('It is clinically proven.'), `warning ${inEnglish}`, 'health claim'],
  ['a denial', heading('It does not treat or cure anything.')],
  ['words that only contain one', heading('A secure, healthy retreat')],
])

checkCases('renewal-terms', [
  [
    'terms with no price',
    (c) => (stringEntry(c, 'termsRenewal').text = text('Renews {{every}}.')),
    'error strings-tariff entries[_key=="termsRenewal"].text[_key=="in-en"].value',
    '{{price}}',
  ],
  [
    'terms left empty',
    (c) => (stringEntry(c, 'termsCancel').text = []),
    'error strings-tariff entries[_key=="termsCancel"].text',
    'is missing',
  ],
  ['"a month" with no number', (c) => (stringEntry(c, 'month_one').text = text('a month'))],
])

checkCases('interface-strings', [
  [
    'a translation that drops the price',
    (c) => {
      germanBut('Hallo')(c)
      stringEntry(c, 'termsOnce').text[1].value = 'Einmalig.'
    },
    'error strings-tariff entries[_key=="termsOnce"].text[_key=="in-de"].value',
    'In German',
  ],
  ['a plural form that English has no use for', (c) => c['strings-tariff'].entries.push({ key: 'day_few' })],
])
