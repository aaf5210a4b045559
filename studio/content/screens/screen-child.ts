import { childAt, type Child } from './beside.tsx'
import type { Screen } from './screens.ts'

/** What a clone inherits opens as that clone's changes to it, so that an edit never reaches the parent by a slip. */
export const childOf = (screen: Screen): Child =>
  screen.heirId
    ? { id: screen.heirId, params: { type: 'funnel', path: 'patches', target: screen.documentId } }
    : childAt(screen)
