import { error, repeats, type Check, type SiteSubject } from './check.ts'
import { countryFindings } from './countries.ts'

export const regions: Check<SiteSubject> = function* ({ library, site }) {
  const all = library.ofType('region')
  if (!site.regions.some(({ code }) => code === 'default')) {
    const sentence =
      'No region has the code "default", so visitors from unlisted countries would have no terms or seller.'
    yield error(library.singleton('siteSettings'), '', sentence)
  }
  for (const [region, earlier] of repeats(all, (each) => each.string('code'))) {
    yield error(region, 'code', `${region.name} has the same code as ${earlier.name}.`)
  }
  yield* countryFindings(all)
}
