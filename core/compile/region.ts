import type { Entry } from '../content/entry.ts'
import { isSafeId } from '../content/ids.ts'
import type { Reader } from '../content/reader.ts'
import type { Region, SellerDetails } from '../model/site.ts'
import { sellingRules, type SellingRule } from '../selling-rules/rules.ts'
import { isEmail } from '../validation.ts'
import { readCurrency } from './plan.ts'
import { present, unlessEmpty } from './present.ts'

const isCode = (code: string) => /^[a-z][a-z\d-]*$/.test(code) && isSafeId(code)
const isPhone = (phone: string) => /^[+(\d][\d ()./-]{4,29}$/.test(phone)

export function rulesOf(region: Entry | undefined): SellingRule[] {
  const named = region?.strings('sellingRules') ?? []
  return sellingRules.filter((rule) => named.includes(rule))
}

function readSellerDetails(read: Reader, seller: Entry): SellerDetails | undefined {
  const details = present({
    phone: read.string(seller, 'phone', isPhone, 'a phone number such as +81 3-1234-5678'),
    email: read.string(seller, 'email', isEmail, 'an e-mail address'),
    taxNumber: read.string(seller, 'taxNumber', (number) => number.length <= 60, 'at most 60 characters'),
    manager: read.optionalText(seller, 'manager'),
    fees: read.optionalText(seller, 'fees', { kind: 'text' }),
    refunds: read.optionalText(seller, 'refunds', { kind: 'text' }),
  })
  return Object.keys(details).length > 0 ? details : undefined
}

export function readRegion(read: Reader, region: Entry): Region {
  const code = read.string(region, 'code', isCode, 'a lower-case code such as us', true) ?? ''
  const seller = region.object('seller')
  const rules = rulesOf(region)
  if (rules.length < region.strings('sellingRules').length)
    read.refuse(region, 'sellingRules', `among ${sellingRules.join(', ')}`)
  return present({
    code,
    name: region.string('title') ?? code,
    countries: region.strings('countries').map((country) => country.toUpperCase()),
    currencyCode: readCurrency(read, region) ?? '',
    taxRate: read.number(region, 'taxRate', { min: 0, max: 100, isDecimal: true }) ?? 0,
    cancellationNoticeHours: read.number(region, 'cancellationNoticeHours', { min: 0, max: 720 }) ?? 24,
    seller: { name: read.text(seller, 'name'), address: read.text(seller, 'address', { kind: 'text' }) },
    addressDisplay: read.choice(region, 'addressDisplay', ['text', 'image']) ?? 'text',
    rules: unlessEmpty(rules),
    sellerDetails: readSellerDetails(read, seller),
  })
}
