import { defineArrayMember, defineField } from 'sanity'
import { choiceField } from './common.ts'

const group = 'tracking'
const trackerId = <Name extends string>(name: Name, title: string, description: string) =>
  defineField({ name, title, description, type: 'string', group })

/** Every visitor can read these. The tokens for sending from the server are settings. */
export const trackerFields = [
  trackerId(
    'pixelId',
    'Meta pixel id',
    'For every funnel whose address does not contain "iq". Test purchases reach every tracker here too, so give a sandbox ids of its own.',
  ),
  trackerId(
    'iqPixelId',
    'Meta pixel id for IQ funnels',
    'For funnels whose address contains "iq". Leave empty to use the one above.',
  ),
  defineField({
    name: 'otherPixelIds',
    title: 'Other Meta pixel ids',
    description:
      'An ad’s link can choose a pixel with ?pixel_id=. An id that is not on this page is ignored.',
    type: 'array',
    of: [defineArrayMember({ type: 'string' })],
    group,
  }),
  trackerId('tiktokPixelId', 'TikTok pixel id', 'For every funnel whose address does not contain "iq".'),
  trackerId(
    'iqTiktokPixelId',
    'TikTok pixel id for IQ funnels',
    'For funnels whose address contains "iq". Leave empty to use the one above.',
  ),
  trackerId(
    'tagManagerId',
    'Google Tag Manager container',
    'Such as GTM-AB12CD3. Whoever can publish that container can run any script on your funnels.',
  ),
  trackerId(
    'amplitudeApiKey',
    'Amplitude API key',
    'The project’s API key, which visitors can see. Never its secret key.',
  ),
  choiceField(
    { US: 'United States', EU: 'European Union' },
    {
      name: 'amplitudeZone',
      title: 'Amplitude data centre',
      description: 'Where the Amplitude project was made. Leave empty for the United States.',
      group,
    },
  ),
]

export const adEventsField = choiceField(
  { on: 'On', off: 'Off' },
  {
    name: 'adEvents',
    title: 'Ad events',
    description:
      'Whether Meta, TikTok and the tag manager hear of this funnel’s visits and purchases. Leave empty for on, or for off when it asks about health. A health funnel sends them from the server only.',
    group: 'settings',
  },
)
