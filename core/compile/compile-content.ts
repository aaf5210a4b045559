import type { Entry } from '../content/entry.ts'
import { compileWithArms } from '../experiments/compile-arms.ts'
import type { CompiledContent, FunnelOutcome, Outcome } from '../model/compiled.ts'
import type { Patch } from '../patches/patch.ts'
import { compileFunnel } from './compile-funnel.ts'
import { compileSite } from './compile-site.ts'
import { surroundingsOf, type Surroundings } from './surroundings.ts'

/** A fault of ours on one funnel's content must not stop the other funnels from being published. */
function contained<Compiled>(document: Entry, compile: () => Outcome<Compiled>): Outcome<Compiled> {
  try {
    return compile()
  } catch (error) {
    const message = `The compiler could not read ${document.name}: ${error instanceof Error ? error.message : 'unknown fault'}.`
    return {
      problems: [
        {
          severity: 'error',
          rule: 'unreadable',
          message,
          documentId: document.id,
          documentType: document.type,
          path: '',
        },
      ],
    }
  }
}

export const compileTheSite = (surroundings: Surroundings): CompiledContent['site'] =>
  contained(surroundings.library.singleton('siteSettings'), () => compileSite(surroundings))

/** With `despiteErrors` the outcome has `compiled` whatever the checks found, for a preview of it or of one `arm`. */
export const compileOneFunnel = (
  funnel: Entry,
  surroundings: Surroundings,
  despiteErrors = false,
  arm: Patch[] = [],
): FunnelOutcome => ({
  documentId: funnel.id,
  funnelId: funnel.string('funnelId') ?? '',
  ...contained(funnel, () =>
    despiteErrors ? compileFunnel(funnel, surroundings, true, arm) : compileWithArms(funnel, surroundings),
  ),
})

/** Turns Sanity documents into what the site serves. The same content always gives the same result. */
export function compileContent(documents: unknown[]): CompiledContent {
  const surroundings = surroundingsOf(documents)
  return {
    site: compileTheSite(surroundings),
    funnels: surroundings.library.ofType('funnel').map((funnel) => compileOneFunnel(funnel, surroundings)),
  }
}
