import { rulesOf } from '../compile/region.ts'
import { error, warning, type Check, type FunnelSubject } from './check.ts'

/** A sample needs no source: it is marked as one in test mode, and left out in live mode. */
export const testimonials: Check<FunnelSubject> = function* ({ uses, region }) {
  const report = rulesOf(region).includes('testimonials') ? error : warning
  for (const { entry, field } of uses.texts) {
    const isTestimonial = field === 'figure' || (entry.type === 'review' && field === 'text')
    if (!isTestimonial || entry.flag('sample') || entry.has('evidence')) continue
    yield report(
      entry,
      'evidence',
      `${entry.name} needs a note of where it comes from, or to be marked as a sample.`,
    )
  }
}
