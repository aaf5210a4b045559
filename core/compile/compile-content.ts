import type { Entry } from '../content/entry.ts'
import type { CompiledContent, Outcome } from '../model/compiled.ts'
import { compileFunnel } from './compile-funnel.ts'
import { compileSite } from './compile-site.ts'
import { surroundingsOf } from './surroundings.ts'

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

/** Turns Sanity documents into what the site serves. The same content always gives the same result. */
export function compileContent(documents: unknown[]): CompiledContent {
  const surroundings = surroundingsOf(documents)
  const { library } = surroundings
  return {
    site: contained(library.singleton('siteSettings'), () => compileSite(surroundings)),
    funnels: library.ofType('funnel').map((funnel) => ({
      documentId: funnel.id,
      funnelId: funnel.string('funnelId') ?? '',
      ...contained(funnel, () => compileFunnel(funnel, surroundings)),
    })),
  }
}
