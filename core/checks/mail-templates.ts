import { mailKinds } from '../mail-kinds.ts'
import { error, repeats, warning, type Check, type SiteSubject } from './check.ts'

export const mailTemplates: Check<SiteSubject> = function* ({ library, siteServer }) {
  for (const [kind, { title }] of Object.entries(mailKinds)) {
    // Not an error: an upgrade can bring a new kind, and the rest of the site must stay publishable.
    if (!siteServer.mails[kind])
      yield warning(
        library.singleton('siteSettings'),
        '',
        `The mail "${title}" has no template, so it cannot be sent.`,
      )
  }
  for (const [mail] of repeats(library.ofType('mailTemplate'), (each) => each.string('kind'))) {
    yield error(mail, 'kind', `${mail.name} exists twice, and only one can be sent.`)
  }
}
