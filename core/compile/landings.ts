import { Entry } from '../content/entry.ts'
import type { Reader } from '../content/reader.ts'
import type { LandingVariant, QuizPart } from '../model/quiz.ts'
import { applyField } from '../patches/apply-field.ts'
import { parsePath } from '../patches/field-path.ts'
import { patchesOfVariant } from '../patches/landing-variants.ts'
import { Origins } from '../patches/origins.ts'
import { present } from './present.ts'
import { readClaims } from './small-parts.ts'

export function readLanding(read: Reader, funnel: Entry): QuizPart['welcomeScreen'] {
  const landing = funnel.object('welcomeScreen')
  return present({
    heading: read.copy(landing, 'heading'),
    subHeading: read.optionalCopy(landing, 'subHeading'),
    image: read.image(landing.object('image')),
    claims: readClaims(read, landing),
    footnote: read.optionalCopy(landing, 'footnote'),
  })
}

function withVariant(funnel: Entry, variant: Entry): Entry {
  const patched = patchesOfVariant(variant).reduce((fields, patch) => {
    const path = parsePath(patch.path)
    return path ? applyField(fields, path, patch, new Origins()) : fields
  }, funnel.fields)
  return new Entry(patched)
}

export const readLandingVariants = (read: Reader, funnel: Entry): LandingVariant[] =>
  read.list(funnel, 'landingVariants').map((variant) => {
    // The checks are shown a variant's own fields, where they are stored. The rest is the landing's.
    read.optionalCopy(variant, 'heading')
    read.optionalCopy(variant, 'subHeading')
    read.image(variant.object('image'))
    const { heading, subHeading, image } = readLanding(read.unnoted(), withVariant(funnel, variant))
    return present({ id: variant.string('variantId') ?? '', heading, subHeading, image })
  })
