import type { SellingRule } from '#core/selling-rules/rules.ts'
import { list, reference, references, type StarterDocument } from '../build/parts.ts'
import { line, lines } from '../build/text.ts'
import { tariffSetsOf } from '../sale/tariffs.ts'

/** The starter offers' prices. */
const offerPrices: Record<string, { workbook: number; sounds: number }> = {
  USD: { workbook: 14.99, sounds: 4.99 },
  EUR: { workbook: 14.99, sounds: 4.99 },
  BRL: { workbook: 44.9, sounds: 14.9 },
  JPY: { workbook: 2180, sounds: 780 },
  KRW: { workbook: 20_900, sounds: 6900 },
  PLN: { workbook: 59.99, sounds: 19.99 },
}

const euRules: SellingRule[] = ['pay-button', 'eu-withdrawal', 'cookie-consent']

const rulesByRegion: Record<string, SellingRule[]> = {
  us: ['us-notices', 'health-policy'],
  br: ['br-withdrawal'],
  de: [...euRules, 'de-cancel', 'de-renewal'],
  eu: euRules,
  pl: euRules,
  jp: ['jp-seller', 'jp-confirm'],
  kr: ['kr-consent', 'kr-display'],
}

const sellerDetails: Record<string, object> = {
  br: { email: 'support@example.com', taxNumber: 'CNPJ 00.000.000/0000-00' },
  jp: {
    phone: '+81 3-0000-0000',
    email: 'support@example.com',
    manager: line('Example Manager'),
    fees: lines('None, apart from the cost of your own internet connection.'),
    refunds: lines(
      'As this is a digital service, payments are refunded only if we charged you by mistake or the service does not work as described.',
    ),
  },
}

const starterRegions = [
  {
    code: 'default',
    title: 'Everywhere else',
    countries: [],
    languages: ['en'],
    currencyCode: 'USD',
    taxRate: 0,
    name: 'Mindlark Example Ltd',
    address: '1 Example Street, Example City, 00000',
  },
  {
    code: 'us',
    title: 'United States',
    countries: ['US'],
    languages: ['en', 'es'],
    currencyCode: 'USD',
    taxRate: 0,
    name: 'Mindlark Example Inc.',
    address: '100 Example Avenue, Example City, DE 00000, USA',
  },
  {
    code: 'ae',
    title: 'United Arab Emirates',
    countries: ['AE'],
    languages: ['en'],
    currencyCode: 'USD',
    taxRate: 5,
    name: 'Mindlark Example LLC',
    address: 'Office 1, Example Tower, Dubai, UAE',
  },
  {
    code: 'sg',
    title: 'Singapore',
    countries: ['SG'],
    languages: ['en'],
    currencyCode: 'USD',
    taxRate: 9,
    name: 'Mindlark Example Pte. Ltd.',
    address: '1 Example Road, Singapore 000000',
  },
  {
    code: 'br',
    title: 'Brazil',
    countries: ['BR'],
    languages: ['pt', 'en'],
    currencyCode: 'BRL',
    // Brazil's service tax is set by each city, at 2 to 5 percent.
    taxRate: 5,
    name: 'Mindlark Exemplo Ltda.',
    address: 'Rua Exemplo 1, São Paulo, 00000-000, Brasil',
  },
  {
    code: 'de',
    title: 'Germany',
    countries: ['DE'],
    languages: ['de', 'en'],
    currencyCode: 'EUR',
    taxRate: 19,
    name: 'Mindlark Beispiel GmbH',
    address: 'Beispielstraße 1, 00000 Berlin, Deutschland',
  },
  {
    code: 'eu',
    title: 'Rest of the EU',
    countries: 'AT BE BG CY CZ DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PT RO SE SI SK'.split(' '),
    languages: ['en', 'fr', 'es', 'it', 'de', 'pt'],
    currencyCode: 'EUR',
    // The most common standard rate. A country whose receipts must show its own needs a region of its own.
    taxRate: 21,
    name: 'Mindlark Example B.V.',
    address: 'Voorbeeldstraat 1, 0000 AA Amsterdam, Netherlands',
  },
  {
    code: 'pl',
    title: 'Poland',
    countries: ['PL'],
    languages: ['pl', 'en'],
    currencyCode: 'PLN',
    taxRate: 23,
    name: 'Mindlark Przykład sp. z o.o.',
    address: 'ul. Przykładowa 1, 00-000 Warszawa, Polska',
  },
  {
    code: 'jp',
    title: 'Japan',
    countries: ['JP'],
    languages: ['ja', 'en'],
    currencyCode: 'JPY',
    taxRate: 10,
    name: 'Mindlark Example K.K.',
    address: '1-1 Example, Chiyoda-ku, Tokyo 000-0000, Japan',
  },
  {
    code: 'kr',
    title: 'South Korea',
    countries: ['KR'],
    languages: ['ko', 'en'],
    currencyCode: 'KRW',
    taxRate: 10,
    name: 'Mindlark Example Co., Ltd.',
    address: '1 Example-ro, Jung-gu, Seoul 00000, South Korea',
  },
]

/** Each region names those of its languages that are among these language documents. */
export const regionDocuments = (shipped: StarterDocument[]): StarterDocument[] =>
  starterRegions.map(({ name, address, languages, ...region }) => ({
    _id: `region-${region.code}`,
    _type: 'region',
    ...region,
    languages: references(languages.flatMap((code) => shipped.find((each) => each.code === code)?._id ?? [])),
    tariffSets: tariffSetsOf(region.currencyCode.toLowerCase()),
    offerPrices: list(
      'offerPrice',
      Object.entries(offerPrices[region.currencyCode] ?? {}),
      ([offer, price]) => ({
        offer: reference(`offer-${offer}`),
        price,
      }),
    ),
    cancellationNoticeHours: 24,
    seller: { name: line(name), address: lines(address), ...sellerDetails[region.code] },
    sellingRules: ['testimonials', ...(rulesByRegion[region.code] ?? [])],
    addressDisplay: ['us', 'ae', 'sg'].includes(region.code) ? 'text' : 'image',
  }))
