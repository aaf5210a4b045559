import { allLegalKinds, legalKinds, type LegalKind } from '../model/site.ts'
import { error, repeats, type Check, type SiteSubject } from './check.ts'

const titles: Record<LegalKind, string> = {
  tos: 'terms and conditions',
  privacy: 'privacy policy',
  subscription: 'subscription policy',
  withdrawal: 'withdrawal notice',
  health: 'health data policy',
}

export const legalTexts: Check<SiteSubject> = function* ({ library, siteServer }) {
  const general = siteServer.legal.default
  for (const kind of allLegalKinds) {
    if (general && !general[kind] && legalKinds.some((each) => each === kind)) {
      yield error(
        library.singleton('siteSettings'),
        '',
        `The default region has no ${titles[kind]}, which every page links to.`,
      )
    }
    const claims = library
      .ofType('legalText')
      .filter((text) => text.string('kind') === kind)
      .flatMap((text) => {
        const codes = text.list('regions').map((reference) => library.target(reference)?.string('code'))
        return [...new Set(codes.length > 0 ? codes : ['default'])].map((code) => ({ text, code }))
      })
    for (const [{ text, code }] of repeats(claims, (claim) => claim.code)) {
      yield error(text, 'regions', `Two legal texts are the ${titles[kind]} of the region "${code}".`)
    }
  }
}
