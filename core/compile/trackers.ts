import type { Entry } from '../content/entry.ts'
import { isSafeId } from '../content/ids.ts'
import type { Reader } from '../content/reader.ts'
import type { SitePart } from '../model/site.ts'
import { present, unlessEmpty } from './present.ts'

const aPixelId = 'a pixel id: letters and digits only'
const isTagManagerId = (id: string) => /^GTM-[A-Z\d]{4,12}$/.test(id)

export function readTrackers(read: Reader, settings: Entry): Pick<SitePart, 'pixels' | 'trackers'> {
  const pixel = (field: string) => read.string(settings, field, isSafeId, aPixelId)
  const otherPixelIds = settings.strings('otherPixelIds')
  if (!otherPixelIds.every(isSafeId))
    read.refuse(settings, 'otherPixelIds', 'a list of pixel ids: letters and digits only')
  const apiKey = read.string(settings, 'amplitudeApiKey', isSafeId, 'an API key: letters and digits only')
  const zone = read.choice(settings, 'amplitudeZone', ['US', 'EU']) ?? 'US'
  return {
    pixels: present({ default: pixel('pixelId'), iq: pixel('iqPixelId') }),
    trackers: present({
      otherPixelIds: unlessEmpty(otherPixelIds),
      tiktokPixels: present({ default: pixel('tiktokPixelId'), iq: pixel('iqTiktokPixelId') }),
      tagManagerId: read.string(
        settings,
        'tagManagerId',
        isTagManagerId,
        'a container id such as GTM-AB12CD3',
      ),
      amplitude: apiKey === undefined ? undefined : { apiKey, zone },
    }),
  }
}
