import { existsSync, readdirSync, readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { translationFormats } from '#core/api/translation-routes.ts'
import { parseWording } from '#core/content/wording.ts'
import { Catalogue } from '#core/translations/catalogue.ts'
import { storedValueOf, toMarkup } from '#core/translations/markup.ts'
import { planImport } from '#core/translations/plan-import.ts'
import { starterDocuments } from '#scripts/starter/starter-documents.ts'
import { packagePath } from '#server/platform/package-root.ts'
import { block } from '#tests/support/sample-content.ts'
import { parseCsv } from './csv.ts'
import { readTranslationFile } from './read-file.ts'
import { writeTranslationFile } from './write-file.ts'

const read = (bytes, locale?) => readTranslationFile({ bytes: Buffer.from(bytes), locale })
const write = async (format, texts, language = 'de') =>
  (
    await writeTranslationFile(format, {
      name: 'adhd',
      sourceLanguage: 'en',
      language,
      texts,
      isOutdated: () => false,
    })
  ).bytes
const triples = (rows) => rows.map(({ key, source, target }) => [key, source, target])
const plain = (target, index = 0) => ({
  key: `a:b${index}`,
  kind: 'line',
  source: target,
  target,
  context: target,
})

describe('export then import', () => {
  const starter = new Catalogue(starterDocuments())

  test.each(translationFormats)(
    'changes nothing in any language of the starter, as %s',
    async (format) => {
      expect(starter.languages.length).toBeGreaterThan(2)
      for (const language of starter.languages) {
        const texts = starter.allTexts(language)
        const file = await read(await write(format, [...texts.values()], language))
        const { accepted, problems, empty } = planImport(file.rows, texts)
        expect([file.language, problems, accepted.filter(({ isChange }) => isChange)]).toEqual([
          language,
          [],
          [],
        ])
        expect(accepted.length + empty).toBe(texts.size)
        expect(accepted.length).toBeGreaterThan(1000)
      }
    },
    90_000,
  )

  const nasty = `= + - @ ' " , ; | < > & &amp; &lt; <b> </b> <br> ]]> _x000D_ _x005F_ {{name}} {{name|a&b}} {{ }} 007 TRUE key sep= ß 日本 😀 ＝`
  const piece = fc.oneof(
    fc.constantFrom(
      ...nasty.split(' '),
      ' ',
      '  ',
      '\n',
      '\n  ',
      '\r\n',
      '\t',
      '\u00a0',
      '\u0001',
      '\u2028',
      '\ud800',
    ),
    fc.string({ unit: 'binary', maxLength: 3 }),
  )
  const words = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''))
  const run = fc
    .tuple(words, fc.subarray(['strong', 'accent', 'link']))
    .map(([text, marks]) => [text, ...marks])
  const look = fc.constantFrom(
    {},
    { style: 'h2' },
    { style: 'h3' },
    { listItem: 'bullet' },
    { listItem: 'number' },
  )
  const markDefs = [{ _key: 'link', href: 'https://example.com/?a=1&amp;b="<2>"' }]
  const paragraph = fc
    .tuple(fc.array(run, { maxLength: 4 }), look)
    .map(([runs, more]) => block(runs, { ...more, markDefs }))
  const value = fc.oneof(words, fc.array(paragraph, { maxLength: 3 }))
  const anyText = fc
    .tuple(fc.constantFrom('line', 'text', 'copy', 'longText'), value, value)
    .map(([kind, ...values]) => {
      const [source, target] = values.map((each) => toMarkup(parseWording({ value: each }), kind))
      return { kind, source, target, context: source }
    })

  test.each(translationFormats)('gives any text back as it was, as %s', async (format) => {
    await fc.assert(
      fc.asyncProperty(fc.array(anyText, { minLength: 10, maxLength: 20 }), async (made) => {
        const texts = made.map((each, index) => ({ ...each, key: `step:options.é ${index}.text` }))
        expect(triples((await read(await write(format, texts))).rows)).toEqual(triples(texts))
      }),
      { seed: 7, numRuns: 30 },
    )
  })

  test('what is stored from any exported text exports the same again', async () => {
    await fc.assert(
      fc.property(anyText, ({ kind, target }) => {
        expect(toMarkup(parseWording({ value: storedValueOf(target, kind) }), kind)).toBe(target)
      }),
      { seed: 7, numRuns: 500 },
    )
  })

  test('formatting travels as tags, which XLIFF locks', async () => {
    const markup =
      '<h2>Hi {{name|friend}}</h2>\n<bullet><a href="/terms"><b>One</b></a><br><accent>two</accent></bullet>'
    expect(parseWording({ value: storedValueOf(markup, 'longText') }).paragraphs).toEqual([
      { style: 'h2', spans: [{ text: 'Hi {{name|friend}}' }] },
      {
        style: 'bullet',
        spans: [{ text: 'One', bold: true, href: '/terms' }, { text: '\n' }, { text: 'two', accent: true }],
      },
    ])
    const texts = [{ ...plain(markup), kind: 'longText', context: '' }]
    expect(String(await write('xliff-1.2', texts))).toContain(
      'Hi <bpt id="2">{{name|</bpt>friend<ept id="2">}}</ept>',
    )
    expect(String(await write('xliff-2.0', texts))).toContain(
      'Hi <pc id="2" dataRefStart="d3" dataRefEnd="d4">friend</pc></pc>',
    )
  })

  test('no exported cell is a formula', async () => {
    const texts = ['=1+1', '+15%', '-2+3', '@SUM(A1)', "'=1", '＝1', 'a;=1'].map(plain)
    const csv = String(await write('csv', texts))
    expect(csv).toMatch(/^\ufeffkey,source,target,context\r\n/)
    expect(
      parseCsv(csv)
        .flat()
        .filter((cell) => /^[=+\-@＝]/.test(cell)),
    ).toEqual([])
    const workbook = await write('xlsx', texts)
    const sheet = strFromU8(unzipSync(workbook)['xl/worksheets/sheet1.xml'])
    expect(sheet.match(/<c [^>]*t="s"/g)).toHaveLength(32)
    expect(sheet).not.toMatch(/<f[ >]/)
    for (const file of [csv, workbook]) expect(triples((await read(file)).rows)).toEqual(triples(texts))
  })
})

describe('a file as people save it', () => {
  const table = (separator, header = ['key', 'source', 'target', 'context']) =>
    [header, ['a:b', '"Size, big"', '"Größe; ""groß"""', 'Heading']]
      .map((row) => `${row.join(separator)}\r\n`)
      .join('')
  const csv = table(',')
  const utf16 = () => Buffer.from(`\ufeff${table('\t')}`, 'utf16le')
  const expected = [['a:b', 'Size, big', 'Größe; "groß"']]

  test.each(
    Object.entries({
      semicolons: table(';'),
      tabs: table('\t'),
      'a space after each comma': table(', '),
      'UTF-16': utf16(),
      'big-endian UTF-16': utf16().swap16(),
      'UTF-16 with no mark': utf16().subarray(2),
      'Windows-1252': Buffer.from(csv, 'latin1'),
      'Mac Roman': Buffer.from(csv.replaceAll('ö', '\x9a').replaceAll('ß', '\xa7'), 'latin1'),
      'old Mac line ends': csv.replaceAll('\r\n', '\r'),
      'a sep= line': `sep=;\n${table(';')}`,
      'a title and blank rows': `The "spring quiz, for Anna\n\n${csv},,,\n\nEnd of list\n`,
      'other header case': table(',', ['Key', ' SOURCE ', '"Target (de)"', 'Context']),
      'reordered and extra columns': 'notes;target;key;source\nok;"Größe; ""groß""";a:b;Size, big',
      'a repeated header': `${csv}key,source,target,context\n`,
    }),
  )('reads with %s', async (_name, bytes) => {
    expect(triples((await read(bytes)).rows)).toEqual(expected)
  })

  test.each([
    ['ja', '93fa967b8cea', '日本語'],
    ['ko', 'c7d1b1b9beee', '한국어'],
    ['pl', 'bff3b3e6', 'żółć'],
    ['fr', '9c75662080', 'œuf €'],
  ])('reads Excel’s own encoding for %s', async (language, hex, target) => {
    const bytes = Buffer.concat([
      Buffer.from(`key,context,target\na:b,[into ${language}],`),
      Buffer.from(hex, 'hex'),
    ])
    expect(await read(bytes)).toMatchObject({ language, rows: [{ target }] })
  })

  test('reads a workbook with a cover sheet and a title, and marks what Excel converted', async () => {
    const date = { value: new Date(0), format: 'd/m/yyyy' }
    const data = [['Spring quiz'], [], ['Target', 'Key'], ['Größe', 'a:b'], [0.5, 'a:c'], [date, 'a:d']]
    const { rows } = await read(
      await writeExcelFile([
        { sheet: 'Read me', data: [['Hello']] },
        { sheet: 'de', data },
      ]).toBuffer(),
    )
    expect(rows).toMatchObject([
      { key: 'a:b', target: 'Größe', at: 'row 4 of the sheet “de”' },
      { isNumber: true },
      { fault: expect.stringContaining('date') },
    ])
  })

  test('an unquoted comma is reported, and not read as the end of the text', async () => {
    const { rows } = await read('key,source,target,context\na:b,Hi,Hallo, du,Heading')
    expect(rows[0].fault).toContain('more cells than the header')
  })

  const xliff = (units) =>
    `<xliff version="1.2"><file target-language="de"><body>${units}</body></file></xliff>`

  test('XLIFF’s suggestions and untranslated copies are no translations', async () => {
    const { rows } = await read(
      xliff(`<trans-unit id="a"><source>Hi</source><alt-trans><target>Hoi</target></alt-trans></trans-unit>
        <trans-unit id="b"><source>Hi</source><target state="new">Hi</target></trans-unit>
        <trans-unit id="c"><source>Hi</source><target><mrk mtype="seg"><g ctype="bold">Du</g></mrk></target></trans-unit>`),
    )
    expect(rows.map(({ target }) => target)).toEqual(['', '', '<b>Du</b>'])
  })

  test.each([
    ['is empty', () => ''],
    ['names the columns', () => 'a,b\n1,2'],
    ['two “target” columns', () => 'key,target,Target\na:b,x,y'],
    ['row 3 is never closed', () => `${csv}a:c,"cut`],
    ['more than 20000 rows', () => `key,target\n${'a:b,x\n'.repeat(20_001)}`],
    ['one language at a time', () => 'key,target,context\na:b,x,[into de]\na:b,y,[into fr]'],
    ['mixes UTF-8', () => Buffer.concat([Buffer.from(csv), Buffer.from('a:c,x,é', 'latin1')])],
    ['DOCTYPE', () => `<!DOCTYPE xliff [<!ENTITY a "b">]>${xliff('&a;')}`],
    ['broken in line 1', () => xliff('<trans-unit>')],
    ['nested more than 50', () => xliff('<group>'.repeat(60))],
    ['not XLIFF', () => '<html></html>'],
    ['no xlsx workbook', () => zipSync({ 'a.txt': strToU8('a') })],
    ['larger than 50 MB', () => zipSync({ 'a.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 })],
    ['old .xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ])('is refused with “%s”', async (words, make) => {
    await expect(read(make())).rejects.toThrow(words)
  })
})

const cases = packagePath('../shared/cases')

describe.skipIf(!existsSync(cases))('other people’s files (skipped without ../shared/cases)', () => {
  const xliffCase = (name) => read(readFileSync(`${cases}/xliff/${name}`))

  test('csv-spectrum gives its expected rows', () => {
    const names = readdirSync(`${cases}/csv-spectrum/csvs`)
    expect(names.length).toBeGreaterThan(10)
    for (const name of names) {
      const [header, ...rows] = parseCsv(readFileSync(`${cases}/csv-spectrum/csvs/${name}`, 'utf8'))
      expect(
        rows.map((row) => Object.fromEntries(row.map((cell, at) => [header[at], cell]))),
        name,
      ).toEqual(
        JSON.parse(readFileSync(`${cases}/csv-spectrum/json/${name.replace(/csv$/, 'json')}`, 'utf8')),
      )
    }
  })

  test('every XLIFF file gives a row for each of its units', async () => {
    const names = readdirSync(`${cases}/xliff`, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.xliff'),
    )
    expect(names.length).toBeGreaterThan(40)
    for (const name of names) {
      const units = readFileSync(`${cases}/xliff/${name}`, 'utf8').match(/<(trans-)?unit\b/g) ?? []
      const { rows } = await xliffCase(name)
      expect(
        rows.filter(({ key, fault }) => key && !fault),
        name,
      ).toHaveLength(units.length)
    }
  })

  test.each([
    ['example_groups12.xliff', 'in-nested-group', 'XLIFF Daten Manager'],
    ['example_multi.xliff', 'k', 'v2'],
    ['example_cdata.xliff', 'key2', 'Validate & Submit'],
    ['example_cdata.xliff', 'key3', 'Validate & Submit'],
    ['inline-elements/example_invalid-segment.xliff', 'key1', 'Hallo'],
    ['inline-elements/example_native-span12.xliff', 'key.nested', '{dataType} Daten Manager'],
    [
      'inline-elements/example_native-span-start-end.xliff',
      'key1',
      'Dies ist <b>fett formatierter </b> Text',
    ],
  ])('%s has %s', async (name, key, target) => {
    expect((await xliffCase(name)).rows.find((row) => row.key === key).target).toBe(target)
  })
})
