import type { Entry } from '../content/entry.ts'
import type { Library } from '../content/library.ts'
import { compareText } from '../content/raw.ts'
import type { Reader } from '../content/reader.ts'
import { placeholderList } from '../content/uses.ts'
import type { Brand, SaveOffer, SitePart, Variant } from '../model/site.ts'
import { fillCopy, fillText } from '../placeholders.ts'
import { isEmail } from '../validation.ts'
import { present } from './present.ts'
import { readRegion } from './region.ts'
import { readColor } from './small-parts.ts'
import { stringsIn, type StringEntries } from './strings.ts'
import { readTrackers } from './trackers.ts'

const variantNames = ['adhd', 'iq'] as const
const noImage = { src: '', width: 0, height: 0, alt: '' }

const isWebAddress = (link: string) => /^https?:\/\//i.test(link) && URL.canParse(link)
/** An app may have a scheme of its own, but not one that a browser would run or read. */
const isAppLink = (link: string) =>
  /^(?!javascript:|vbscript:|data:|file:|blob:)[a-z][a-z\d+.-]*:\/\//i.test(link) && URL.canParse(link)

function readBrand(read: Reader, brand: Entry): Brand {
  const name = read.text(brand, 'name')
  const picture = (field: string) => {
    const image = read.image(brand.object(field), { isRequired: true, isLabelled: true }) ?? noImage
    return { ...image, alt: image.alt || name }
  }
  const color = (field: string) => readColor(read, brand.object('colors'), field, true) ?? ''
  const app = brand.object('app')
  return {
    name,
    logo: picture('logo'),
    icon: picture('icon'),
    colors: { primary: color('primary'), background: color('background'), text: color('text') },
    font: read.choice(brand, 'font', ['jakarta', 'system', 'serif']) ?? 'jakarta',
    supportEmail: read.string(brand, 'supportEmail', isEmail, 'an e-mail address', true) ?? '',
    app: present({
      name: read.optionalText(app, 'name') ?? name,
      iosUrl: read.string(app, 'iosUrl', isWebAddress, 'a link that starts with https://'),
      androidUrl: read.string(app, 'androidUrl', isWebAddress, 'a link that starts with https://'),
      deepLinkBase: read.string(
        app,
        'deepLinkBase',
        isAppLink,
        'a link such as https://app.example.com/open or myapp://open',
      ),
    }),
  }
}

function readVariants(read: Reader, settings: Entry, library: Library): SitePart['variants'] {
  const variants: SitePart['variants'] = { adhd: { title: '', description: '', defaultFunnelId: '' } }
  for (const entry of read.list(settings, 'variants')) {
    const name = read.choice(entry, 'variant', variantNames, true)
    if (!name) continue
    variants[name] = present<Variant>({
      title: read.text(entry, 'title'),
      description: read.text(entry, 'description', { kind: 'text' }),
      shareImage: read.image(entry.object('shareImage'), { isLabelled: true }),
      defaultFunnelId: library.target(entry.object('defaultFunnel'))?.string('funnelId') ?? name,
      primaryColor: readColor(read, entry, 'primaryColor'),
    })
  }
  return variants
}

function readPinnedHosts(read: Reader, settings: Entry): SitePart['pinnedHosts'] {
  const isHost = (host: string) => /^[a-z\d][a-z\d.-]{0,252}$/i.test(host)
  return Object.fromEntries(
    read.list(settings, 'pinnedHosts').flatMap((pin) => {
      const host = read.string(
        pin,
        'host',
        isHost,
        'a host name such as quiz.example.com, with no https:// or port',
        true,
      )
      const variant = read.choice(pin, 'variant', variantNames, true)
      return host && variant ? [[host.toLowerCase(), variant]] : []
    }),
  )
}

function readSaveOffer(read: Reader, offer: Entry): SaveOffer | undefined {
  const freeDays = read.number(offer, 'freeDays', { min: 1, max: 365 })
  if (!freeDays) return undefined
  const withDays = read.allowing(placeholderList(['days']))
  const values = { days: String(freeDays) }
  return {
    heading: fillCopy(withDays.copy(offer, 'heading'), values),
    text: fillCopy(withDays.copy(offer, 'body'), values),
    buttonText: fillText(withDays.text(offer, 'buttonText', { isFilled: true }), values),
    freeDays,
  }
}

export function readSite(read: Reader, library: Library, strings: StringEntries): SitePart {
  const settings = library.singleton('siteSettings')
  return {
    brand: readBrand(read, library.singleton('brand')),
    variants: readVariants(read, settings, library),
    pinnedHosts: readPinnedHosts(read, settings),
    ...readTrackers(read, settings),
    regions: library
      .ofType('region')
      .map((region) => readRegion(read, region))
      .sort((a, b) => compareText(a.code, b.code)),
    cancellation: present({
      reasons: read
        .list(settings, 'cancellationReasons')
        .map((reason) => ({ value: reason.string('value') ?? '', text: read.text(reason, 'text') })),
      saveOffer: readSaveOffer(read, settings.object('saveOffer')),
    }),
    strings: stringsIn(strings, read.chain),
  }
}
