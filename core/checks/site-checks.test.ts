import { checkCases, ref } from '#tests/support/sample-content.ts'

const onWhite = (color) => (c) => {
  c.brand.colors.background = '#ffffff'
  c.funnel.mainButtonColor = color
}

checkCases('contrast', [
  ['the lightest grey that passes on white', onWhite('#767676')],
  ['one shade lighter', onWhite('#777777'), 'error funnel mainButtonColor', '4.4 to 1 with white'],
  [
    'text that the background swallows',
    (c) => (c.brand.colors.text = '#767676'),
    'error brand colors.text',
    'with the background',
  ],
])

const regionOf = (fields) => (c) => (c.z = { ...c.world, _id: 'z', title: 'Other', ...fields })

checkCases('regions', [
  [
    'no default region',
    (c) => (c.world.code = 'us'),
    'error siteSettings',
    'No region has the code "default"',
  ],
  ['two with one code', regionOf({}), 'error z code', 'same code'],
  [
    'a country in two regions',
    (c) => {
      c.world.countries = ['DE']
      regionOf({ code: 'de', countries: ['de'] })(c)
    },
    'error z countries',
    'so does the region "World"',
  ],
])

checkCases('languages', [
  [
    'a name in place of a code',
    (c) => (c.x = { _id: 'x', _type: 'language', code: 'German' }),
    'error x code',
    'such as de',
  ],
  ['two with one code', (c) => (c.x = { ...c.en, _id: 'x' }), 'error x code', 'same code'],
])

checkCases('site-settings', [
  [
    'a default funnel that does not exist',
    (c) => (c.siteSettings.variants[0].defaultFunnel = ref('gone')),
    'warning siteSettings variants[_key=="a"].defaultFunnel',
    'no published default funnel',
  ],
  ['no settings at all', (c) => delete c.siteSettings, 'error siteSettings variants', 'default variant'],
  [
    'a host pinned twice',
    (c) =>
      (c.siteSettings.pinnedHosts = ['a.example', 'A.example'].map((host) => ({ host, variant: 'adhd' }))),
    'error siteSettings pinnedHosts[1].host',
    'same host',
  ],
])

checkCases('legal-texts', [
  ['no privacy policy', (c) => delete c.privacy, 'error siteSettings', 'no privacy policy'],
  [
    'two for one region',
    (c) => (c.z = { ...c.tos, _id: 'z', regions: [ref('world')] }),
    'error z regions',
    'Two legal texts',
  ],
])

checkCases('mail-templates', [
  ['a kind with no template', (c) => delete c['mail-signIn'], 'warning siteSettings', 'cannot be sent'],
  ['two of one kind', (c) => (c.z = { ...c['mail-signIn'], _id: 'z' }), 'error z kind', 'twice'],
])

const wide = (id, count) => ({
  _id: id,
  _type: 'note',
  ...Object.fromEntries(Array.from({ length: count - 2 }, (_, n) => [`${id}${n}`, 1])),
})

checkCases('sanity-limits', [
  ['1000 attributes in a document', (c) => (c.x = wide('x', 1000))],
  ['1001 attributes in a document', (c) => (c.x = wide('x', 1001)), 'warning x', '1001 attributes'],
  [
    'over 2000 in all',
    (c) => Object.assign(c, { x: wide('x', 1000), y: wide('y', 1000) }),
    'warning siteSettings',
    'free plan',
  ],
  [
    'nesting 100,000 deep',
    (c) => (c.tip.extra = JSON.parse('['.repeat(1e5) + ']'.repeat(1e5))),
    'warning tip',
    'nested deeper',
  ],
])

const tracking = (fields) => (c) => Object.assign(c.siteSettings, fields)

checkCases('field-values', [
  ['tracker ids', tracking({ tagManagerId: 'GTM-AB12CD3', otherPixelIds: ['12'], amplitudeApiKey: 'a1b2' })],
  [
    'an analytics id for a container’s',
    tracking({ tagManagerId: 'G-AB12' }),
    'error siteSettings tagManagerId',
    'GTM-',
  ],
  [
    'pasted code for a pixel id',
    tracking({ tiktokPixelId: '<script>' }),
    'error siteSettings tiktokPixelId',
    'pixel id',
  ],
  [
    'two pixel ids in one line',
    tracking({ otherPixelIds: ['1, 2'] }),
    'error siteSettings otherPixelIds',
    'pixel ids',
  ],
])
