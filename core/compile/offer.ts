import type { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { Offer, OfferContent } from '../model/sale.ts'
import { formatMoney } from '../money.ts'
import { phasesOf, readAmount, readCurrency, readLength } from './plan.ts'
import { present, unlessEmpty } from './present.ts'
import { readItems } from './small-parts.ts'
import { termsOf, type Voice } from './terms.ts'

function readContent(read: Reader, offer: Entry): OfferContent & { ios?: OfferContent } {
  const pageOf = (page: Entry) =>
    present({
      heading: read.optionalCopy(page, 'heading', page === offer),
      subHeading: read.optionalCopy(page, 'subHeading'),
      image: read.image(page.object('image')),
      items: unlessEmpty(readItems(read, page)),
    })
  const content = Object.assign<OfferContent, object>({ heading: [], items: [] }, pageOf(offer))
  const iosChanges = pageOf(offer.object('ios'))
  return Object.keys(iosChanges).length > 0
    ? { ...content, ios: Object.assign({ ...content }, iosChanges) }
    : content
}

/** Undefined when its price is wrong, which the reader has then noted. */
export function readOffer(read: Reader, offer: Entry, voice: Voice): Offer | undefined {
  const product = {
    id: offer.string('offerId') ?? '',
    name: read.text(offer, 'name'),
    description: read.text(offer, 'description', { kind: 'text' }),
    ...readContent(read, offer),
  }
  const type = read.choice(offer, 'type', ['one-time', 'recurring-upsell'], true)
  const currencyCode = readCurrency(read, offer)
  const amount = currencyCode && readAmount(read, offer, 'price', currencyCode)
  if (!type || !currencyCode || !amount) return undefined
  const price = formatMoney(amount, currencyCode, voice.language)
  const priced = { ...product, type, amount, currencyCode, price }
  if (type === 'one-time') return { ...priced, disclosure: voice.t('tariff.termsOnce', { price }) }

  const length = readLength(read, offer)
  if (!length) return undefined
  const plan = {
    currencyCode,
    first: { ...length, amount },
    renewal: { ...length, amount },
    fullAmount: amount,
  }
  return { ...priced, phases: phasesOf(plan), disclosure: termsOf(plan, voice).disclosure }
}
