import { idAdvice, isSafeId } from '../content/ids.ts'
import { error, repeats, warning, type Check, type SiteSubject } from './check.ts'

export const siteSettings: Check<SiteSubject> = function* ({ library }) {
  const settings = library.singleton('siteSettings')
  const variants = settings.list('variants')
  if (!variants.some((variant) => variant.string('variant') === 'adhd')) {
    yield error(
      settings,
      'variants',
      'The site settings need the default variant, ADHD, which gives every page its title.',
    )
  }
  for (const variant of variants) {
    if (library.target(variant.object('defaultFunnel'))?.type !== 'funnel') {
      yield warning(
        variant,
        'defaultFunnel',
        `${variant.name} has no published default funnel to show on its home page.`,
      )
    }
  }
  for (const reason of settings.list('cancellationReasons')) {
    if (!isSafeId(reason.string('value') ?? ''))
      yield error(reason, 'value', `${reason.name} needs a valid id. ${idAdvice}`)
  }
  const uniqueFields = [
    ['variants', 'variant', 'variant'],
    ['pinnedHosts', 'host', 'host'],
    ['cancellationReasons', 'value', 'id'],
  ] as const
  for (const [list, field, label] of uniqueFields) {
    for (const [item] of repeats(settings.list(list), (each) => each.string(field)?.toLowerCase())) {
      yield error(item, field, `${item.name} has the same ${label} as an earlier one.`)
    }
  }
}
