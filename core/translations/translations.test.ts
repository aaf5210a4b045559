import { describe, expect, test } from 'vitest'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { addClone, fieldPatch } from '#tests/support/patch-builders.ts'
import { block, offerIn, sampleContent, stringEntry, text } from '#tests/support/sample-content.ts'
import { compileContent } from '../compile/compile-content.ts'
import { applyEdits } from './apply.ts'
import { Catalogue } from './catalogue.ts'
import { planImport } from './plan-import.ts'
import { review } from './review.ts'

function textsIn(documents, scope = 'funnel', language = 'de') {
  const catalogue = new Catalogue(documents)
  return Object.fromEntries(
    catalogue.textsOf(catalogue.scope(scope), language).map((each) => [each.key, each]),
  )
}

function translate(documents, edits, language = 'de') {
  const byId = new Map(documents.map((each) => [each._id, each]))
  for (const changed of applyEdits(byId, edits, language)) byId.set(changed._id, changed)
  return [...byId.values()]
}

const greeting = (c) => {
  offerIn(c, 'en', 'de')
  c.tip.heading = text({ en: [block([['Hi '], ['{{name|friend}}', 'strong']])], de: 'Hallo {{name}}' })
}

describe('the list of texts', () => {
  test('translating every row leaves the starter’s checks nothing to ask for', () => {
    const swedish = { _key: 'sv', _type: 'reference', _ref: 'sv' }
    const documents = [
      { _id: 'sv', _type: 'language', code: 'sv' },
      ...starterDocuments().map((each) =>
        each.languages ? { ...each, languages: [each.languages[0], swedish] } : each,
      ),
    ]
    const aboutSwedish = (content) => {
      const { site, funnels } = compileContent(content)
      return [site, ...funnels]
        .flatMap(({ problems }) => problems)
        .filter(({ rule, message }) => rule !== 'pay-button' && message.includes('Swedish'))
    }
    const texts = [...new Catalogue(documents).allTexts('sv').values()]
    expect(texts.filter((each) => review(each, each.source).fault).map(({ key }) => key)).toEqual([])
    expect(aboutSwedish(documents).length).toBeGreaterThan(100)
    const edits = texts.map((each) => ({ text: each, target: each.source }))
    expect(aboutSwedish(translate(documents, edits, 'sv'))).toEqual([])
  }, 60_000)

  test('keys outlive reordering and rewording', () => {
    const keysAfter = (change) => Object.keys(textsIn(sampleContent(change))).toSorted()
    const changed = keysAfter((c) => {
      c.mood.options.reverse()
      c.mood.options[0].text = text('Quite different')
      c.funnel.blocks[0].steps.reverse()
    })
    expect(changed).toEqual(keysAfter(undefined))
    expect(changed).toContain('mood:options.bad.text')
  })

  test('translation-2: an empty label and one of spaces are missing, and a visitor gets the fallback', () => {
    const documents = sampleContent((c) => {
      offerIn(c, 'en', 'de')
      c.paywall.buttonText = text({ en: 'Get my plan', de: '' })
      c.mood.options[1].text = text({ en: 'Bad', de: ' \u00a0 ' })
    })
    const texts = textsIn(documents)
    for (const key of ['paywall:buttonText', 'mood:options.bad.text'])
      expect(texts[key]).toMatchObject({ target: '', isCovered: false })
    const [{ problems, compiled }] = compileContent(documents).funnels
    const listed = problems.filter(({ message }) => message.endsWith('is not translated into German.'))
    expect(listed.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['buttonText', 'options[_key=="bad"].text']),
    )
    expect(JSON.stringify(compiled.parts.de.sale)).toContain('"buttonText":"Get my plan"')
    expect(JSON.stringify(compiled.parts.de.quiz)).toContain('"text":"Bad"')
  })

  test('translation-3: a dropped and a misspelt placeholder stop the publish, naming language and field', () => {
    const documents = sampleContent((c) => {
      offerIn(c, 'en', 'de')
      c.tip.heading = text({ en: 'Hi {{name}}', de: 'Hallo' })
      const priced = c['strings-tariff'].entries.find((entry) => entry.text[0].value.includes('{{price}}'))
      priced.text.push(...text({ de: priced.text[0].value.replace('{{price}}', '{{preis}}') }))
    })
    const [{ problems, compiled }] = compileContent(documents).funnels
    expect(compiled).toBeUndefined()
    const errors = problems.filter(({ severity }) => severity === 'error').map(({ message }) => message)
    expect(errors).toContain('In German, the heading of the step "tip" leaves out the placeholder {{name}}.')
    expect(errors.join('\n')).toMatch(
      /In German, the interface text "tariff\.\w+" has the unknown placeholder \{\{preis\}\}/,
    )
  })

  test('pt-BR is covered by pt, and gets a text of its own only if one is written', () => {
    const documents = sampleContent((c) => (c.tip.heading = text({ en: 'Hi', pt: 'Olá' })))
    expect(textsIn(documents, 'funnel', 'pt-BR')['tip:heading']).toMatchObject({
      target: '',
      isCovered: true,
    })
  })

  test('a language gets a row for each plural form that it needs', () => {
    const months = (language) =>
      Object.values(textsIn(sampleContent(), 'site', language)).filter(({ key }) =>
        key.startsWith('interface:tariff.month_'),
      )
    const forms = (language) =>
      months(language).map(({ key, isCovered }) => key.split('_')[1] + (isCovered ? '?' : ''))
    expect(forms('ja')).toEqual(['other'])
    expect(forms('fr')).toEqual(['one', 'many?', 'other'])
    expect(forms('uk')).toEqual(['one', 'few', 'many', 'other'])
    const [one, few] = months('uk')
    expect(few.context).toContain('for 2, 3, 4, 22...')
    expect(review(one, 'місяць').fault.message).toContain('leaves out the placeholder {{count}}')
    expect(review(months('de')[0], 'ein Monat').fault).toBeUndefined()
    const documents = translate(sampleContent(), [{ text: few, target: '{{count}} місяці' }], 'uk')
    expect(
      stringEntry(Object.fromEntries(documents.map((each) => [each._id, each])), 'month_few'),
    ).toMatchObject({
      _type: 'interfaceString',
      text: [{ language: 'uk', value: '{{count}} місяці' }],
    })
  })

  test('a clone’s override is translated on the clone, and what it inherits on the parent', () => {
    const documents = sampleContent((c) => {
      greeting(c)
      addClone(c).patches = [
        { ...fieldPatch('tip', 'heading', { copy: text('Our own') }), _key: 'own' },
        { ...fieldPatch('mood', 'heading', { copy: text({ ja: '気分' }) }), _key: 'japanese' },
      ]
    })
    const texts = textsIn(documents, 'clone')
    const override = texts['clone:patches.own.copy']
    // The parent's German translates other words.
    expect(override).toMatchObject({ source: 'Our own', target: '', origin: 'This clone’s override' })
    expect(texts['mood:heading'].origin).toMatch(/^Inherited from /)
    expect(texts['funnel:welcomeScreen.heading'].origin).toMatch(/^Inherited from /)
    expect(textsIn(documents, 'clone', 'ja')['clone:patches.japanese.copy']).toMatchObject({
      target: '気分',
      sourceLanguage: 'en',
    })

    const { funnels } = compileContent(translate(documents, [{ text: override, target: 'Unser eigener' }]))
    const shows = funnels.map(({ documentId, compiled }) => [
      documentId,
      JSON.stringify(compiled.parts.de).includes('Unser eigener'),
    ])
    expect(Object.fromEntries(shows)).toEqual({ clone: true, funnel: false })
  })
})

describe('an import', () => {
  const texts = new Catalogue(sampleContent(greeting)).allTexts('de')
  const plan = (...rows) =>
    planImport(
      rows.map((row, index) => ({ key: 'tip:heading', source: '', at: `row ${index + 2}`, ...row })),
      texts,
      true,
    )

  test.each([
    [{ key: 'gone:heading', target: 'Weg' }, 'unknown_key', 'Unknown key'],
    [{ target: 'Hallo' }, 'broken_placeholder', 'leaves out the placeholder {{name}}'],
    [{ target: 'Hallo {{nmae}}' }, 'broken_placeholder', 'unknown placeholder {{nmae}}'],
    [{ target: 'Hallo <b>{{na</b>me}}' }, 'broken_placeholder', 'all in one style'],
    [{ target: '<b>Hallo {{name}}' }, 'invalid', 'does not close it'],
    [{ target: '<b>Hallo {{name}}</b' }, 'invalid', 'no closing >'],
    [{ target: '<i>Hallo</i> {{name}}' }, 'invalid', 'the tag "<i>"'],
    [{ target: '<a href="javascript:go()">{{name}}</a>' }, 'invalid', 'a link starts with'],
    [{ target: `{{name}}${'x'.repeat(2000)}` }, 'invalid', 'limit of 2000'],
    [{ target: '#NAME?' }, 'invalid', 'spreadsheet error'],
    [{ target: '0.5', isNumber: true }, 'invalid', 'the number 0.5'],
    [{ target: 'Gr??e {{name}}' }, 'invalid', 'characters were lost'],
    [{ key: 'paywall:buttonText', target: '<b>Los</b>' }, 'invalid', 'this text is plain'],
  ])('leaves out %j', (row, kind, words) => {
    expect(plan(row)).toMatchObject({
      accepted: [],
      problems: [{ kind, isSkipped: true, at: 'row 2', message: expect.stringContaining(words) }],
    })
  })

  test('skips an empty target, and takes neither of two that disagree', () => {
    expect(plan({ target: ' ' })).toEqual({ accepted: [], problems: [], empty: 1 })
    expect(plan({ target: 'A {{name}}' }, { target: 'B {{name}}' })).toMatchObject({
      accepted: [],
      problems: [{ message: expect.stringContaining('also in row 3') }],
    })
  })

  test('takes a translation of a changed source or with lost formatting, and says so', () => {
    expect(plan({ source: 'Hello {{name}}', target: 'Servus {{name}}' })).toMatchObject({
      accepted: [{ isChange: true, oldSource: 'Hello {{name}}' }],
      problems: [{ kind: 'changed_source' }, { kind: 'formatting', message: expect.stringContaining('<b>') }],
    })
  })
})
