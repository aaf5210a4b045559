import { describe, expect, test } from 'vitest'
import writeExcelFile from 'write-excel-file/node'
import { readSpendFile } from './read-file.ts'

const read = (content, options = {}) => readSpendFile(Buffer.from(content), options)
const summary = ({ network, lines }) => [
  network,
  ...lines.map(({ date, campaign, adset, ad, amount, currency }) =>
    [date, ...campaign, ...adset, ...ad, amount, currency].filter(Boolean).join('|'),
  ),
]

const meta = `"Reporting starts","Reporting ends","Campaign name","Ad set name","Ad name","Ad ID","Cost per results","Amount spent (USD)"
2030-01-01,2030-01-02,,,,,1.5,1247.06
2030-01-01,2030-01-01,"Spring, broad",Women,Owl,120210000000000001,1.5,1234.56
2030-01-02,2030-01-02,Total focus,Men,Fox,120210000000000002,,12.5
2030-01-02,2030-01-02,Total focus,Men,Hen,120210000000000003,,0
`
const google = `Ad group report
"January 1, 2030 - January 2, 2030"
Ad group status\tDay\tCampaign\tAd group\tCurrency code\tImpr.\tCost
Enabled\t2030-01-01\tSuche – Größe\tBrand\tEUR\t"12,400"\t"1,204.50"
Paused\t2030-01-02\tSuche – Größe\tGeneric\tEUR\t0\t --
Total: Account\t2030-01-01\t --\t --\tEUR\t"12,400"\t"1,204.50"
`
const tiktok = `Campaign name,Ad group name,By Day,Cost,CPC (destination),Currency
Hooks,Study,2030-01-01,"12,345",20,JPY
Total of 1 results,-,-,"12,345",20,JPY
`

describe('reports as each network exports them', () => {
  test('Meta’s, with its summary row', async () => {
    expect(summary(await read(meta))).toEqual([
      'facebook',
      '2030-01-01|Spring, broad|Women|Owl|120210000000000001|123456|USD',
      '2030-01-02|Total focus|Men|Fox|120210000000000002|1250|USD',
    ])
  })

  test('Google’s for Excel: UTF-16, tabs, a title and totals', async () => {
    const file = await read(Buffer.from(`\ufeff${google}`, 'utf16le'))
    expect(summary(file)).toEqual(['google', '2030-01-01|Suche – Größe|Brand|120450|EUR'])
    expect(file).toMatchObject({ from: '2030-01-01', to: '2030-01-02', rows: 2 })
  })

  test('TikTok’s, in yen', async () => {
    expect(summary(await read(tiktok))).toEqual(['tiktok', '2030-01-01|Hooks|Study|12345|JPY'])
  })

  test('Meta’s in German, saved again by Excel', async () => {
    const text =
      'Tag;Kampagnenname;Kampagnen-ID;Ausgegebener Betrag (EUR)\r\n02.01.2030;Frühling;1,2021E+17;1.002,10 \x80\r\n'
    const file = await read(Buffer.from(text, 'latin1'))
    expect(summary(file)).toEqual(['facebook', '2030-01-02|Frühling|100210|EUR'])
    expect(file.notes).toEqual([expect.stringContaining('rounded ids')])
  })

  test('a workbook, whose subtotals are left out while an ad set that is named All is not', async () => {
    const day = { value: new Date('2030-01-01'), type: Date, format: 'yyyy-mm-dd' }
    const rows = [
      ['Day', 'Campaign name', 'Ad set name', 'Amount spent (USD)'],
      [day, 'A', 'All', 3.625],
      [day, 'A', 'One', 1.125],
      [day, 'A', 'Two', 2.5],
      [day, 'B', 'All', 7],
    ]
    expect(summary(await read(await writeExcelFile(rows).toBuffer()))).toEqual([
      'facebook',
      '2030-01-01|A|One|113|USD',
      '2030-01-01|A|Two|250|USD',
      '2030-01-01|B|All|700|USD',
    ])
  })
})

const report = (...rows) => ['Day,Campaign name,Amount spent (USD)', ...rows].join('\n')

test.each([
  ['"Wed, Jan 2, 2030"', '$1 234.50', {}, 123_450],
  ['2 January 2030', '"1.234,5"', {}, 123_450],
  ['2030/1/2 00:00:00', '(12.00)', {}, -1200],
  ['20300102', '1.005', { decimal_mark: 'point' }, 101],
  ['47485', '1.005', { decimal_mark: 'comma' }, 100_500],
  ['1/2/30', '0.125', { date_order: 'month-first' }, 13],
  ['02/01/2030', '19.99', { date_order: 'day-first' }, 1999],
])('reads %s and %s with %j', async (day, cost, options, amount) => {
  expect((await read(report(`${day},A,${cost}`), options)).lines).toMatchObject([
    { date: '2030-01-02', amount },
  ])
})

test('one row settles how the others are read', async () => {
  const { lines } = await read(report('01/02/2030,A,"1,234"', '13/02/2030,A,5.50'))
  expect(lines).toMatchObject([{ date: '2030-02-01', amount: 123_400 }, { amount: 550 }])
})

test.each(
  [
    ['', 'The file is empty.'],
    ['name,age\nAda,36', 'No row looks like the header'],
    [report(), 'no rows with a campaign and a cost'],
    [report('01/02/2030,A,5'), '“01/02/2030” in row 2 can be read in two ways'],
    [report('2030-01-02,A,1.234'), '“1.234” in row 2 can be read in two ways'],
    [report('2030-01-02,A,1.50', '2030-01-03,A,"2,50"'), '“2,50” in row 3 is not an amount like 1,234.56'],
    [report('2030-02-30,A,5'), '“2030-02-30” in row 2 is not a day'],
    [report('2030-01-02,A,1,234.50'), 'Row 2 has more cells than the header'],
    [report('2030-01-02,A'), 'Row 2 ends before its cost'],
    [report('2030-01-02,"A,5'), 'A quote in row 2 is never closed'],
    [meta.replace('2030-01-01,2030-01-01', '2030-01-01,2030-01-31'), 'Row 3 covers several days'],
    ['Campaign,Currency code,Cost\nA,USD,5', 'no column for the day'],
    ['Day,Ad name,Amount spent (USD)\n2030-01-02,A,5', 'no column for the campaign'],
    ['Date,Campaign,Cost,Currency\n2030-01-02,A,5,USD', 'Say which (network)'],
    ['By Day,Campaign name,Cost\n2030-01-02,A,5', 'Say which it is (currency)'],
    [report('2030-01-02,A,5\n'.repeat(100_001)), 'more than 100000 rows'],
  ].map(([content, message]) => ({ content, message })),
)('refuses with “$message”', async ({ content, message }) => {
  await expect(read(content)).rejects.toThrow(message)
})
