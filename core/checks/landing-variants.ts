import { idAdvice, isAddressId } from '../content/ids.ts'
import { patchesOfVariant } from '../patches/landing-variants.ts'
import { error, repeats, warning, type Check, type FunnelSubject } from './check.ts'

export const landingVariants: Check<FunnelSubject> = function* ({ funnel }) {
  const variants = funnel.list('landingVariants')
  for (const variant of variants) {
    if (!isAddressId(variant.string('variantId') ?? ''))
      yield error(variant, 'variantId', `${variant.name} needs a valid name for its link. ${idAdvice}`)
    if (patchesOfVariant(variant).length === 0)
      yield warning(variant, 'heading', `${variant.name} is empty, so its link shows the usual landing.`)
  }
  for (const [variant, earlier] of repeats(variants, (each) => each.string('variantId')))
    yield error(variant, 'variantId', `${variant.name} has the same link as ${earlier.name}.`)
}
