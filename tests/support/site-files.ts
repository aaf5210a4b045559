import { pino } from 'pino'
import { createImageOptimiser } from '#server/media/image-optimiser.ts'
import { createSiteFiles } from '#server/media/site-files.ts'
import { createPdfRenderer } from '#server/pdf/pdf-renderer.ts'

const region = (code, countries, seller, cancellationNoticeHours = 24) => ({
  code,
  countries,
  seller,
  cancellationNoticeHours,
})

export const logoSvg = `<svg xmlns="http://www.w3.org/2000/svg" width="106" height="32">${'<rect width="106" height="32" rx="8" fill="#0b7a75"/>'.repeat(20)}</svg>`

/** The site's file routes over content that a test can change as it goes. */
export function startSiteFiles() {
  const state = {
    version: 'v1',
    reads: [],
    files: new Map([
      ['/media/logo-106x32.svg', { contentType: 'image/svg+xml', bytes: Buffer.from(logoSvg) }],
    ]),
    brand: {
      name: 'Acme',
      logo: { src: '/media/logo-106x32.svg', width: 106, height: 32, alt: 'Acme' },
      colors: { primary: '#0b7a75', background: '#f2f5f9', text: '#16202e' },
      supportEmail: 'help@acme.example',
      app: { name: 'Acme App' },
    },
    regions: [
      region('default', [], { name: 'Acme Ltd', address: '1 Sample Road\nSampletown' }),
      region('us', ['US'], { name: 'Acme Inc.', address: '2 Example Avenue' }, 0),
    ],
    /** By language, then region. */
    legal: { en: {} },
  }
  const content = {
    site(asked = 'en') {
      const language = Object.keys(state.legal).find((each) => each === asked.split('-')[0]) ?? 'en'
      const site = { brand: state.brand, regions: state.regions }
      return { version: state.version, language, site, siteServer: { legal: state.legal[language] } }
    },
    async media(src) {
      state.reads.push(src)
      return state.files.get(src)
    },
  }
  const settings = { countryHeader: 'x-country', publicUrl: 'https://quiz.acme.example' }
  const pdfs = createPdfRenderer()
  const optimise = createImageOptimiser(content)
  const app = createSiteFiles({ content, settings, pdfs, optimise, log: pino({ level: 'silent' }) })
  return { state, close: pdfs.close, get: async (path, headers = {}) => app.request(path, { headers }) }
}
