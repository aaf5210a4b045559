import type { StarterDocument } from '../build/parts.ts'
import { line, lines } from '../build/text.ts'

export const regions: StarterDocument[] = [
  {
    code: 'default',
    title: 'Everywhere else',
    countries: [],
    taxRate: 0,
    name: 'Mindlark Example Ltd',
    address: '1 Example Street, Example City, 00000',
  },
  {
    code: 'us',
    title: 'United States',
    countries: ['US'],
    taxRate: 0,
    name: 'Mindlark Example Inc.',
    address: '100 Example Avenue, Example City, DE 00000, USA',
  },
  {
    code: 'ae',
    title: 'United Arab Emirates',
    countries: ['AE'],
    taxRate: 5,
    name: 'Mindlark Example LLC',
    address: 'Office 1, Example Tower, Dubai, UAE',
  },
  {
    code: 'sg',
    title: 'Singapore',
    countries: ['SG'],
    taxRate: 9,
    name: 'Mindlark Example Pte. Ltd.',
    address: '1 Example Road, Singapore 000000',
  },
].map(({ name, address, ...region }) => ({
  _id: `region-${region.code}`,
  _type: 'region',
  ...region,
  currencyCode: 'USD',
  cancellationNoticeHours: 24,
  seller: { name: line(name), address: lines(address) },
  addressDisplay: region.code === 'default' ? 'image' : 'text',
}))
