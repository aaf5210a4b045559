import type { Problem } from '#core/model/compiled.ts'
import type { Screen } from './screens.ts'

export interface Mark {
  text: string
  tone: 'critical' | 'caution' | 'primary' | 'default'
  /** Says more, on hover. */
  detail: string
}

const draftMarks = {
  new: { text: 'New', tone: 'primary', detail: 'Never published, so visitors do not see it yet.' },
  edited: { text: 'Draft', tone: 'primary', detail: 'It has changes that are not published yet.' },
} satisfies Record<string, Mark>

const changeMarks = {
  added: { text: 'Only here', tone: 'default', detail: 'The funnel that this is based on does not have it.' },
  moved: {
    text: 'Moved here',
    tone: 'default',
    detail: 'It has another place in the funnel that this is based on.',
  },
  overridden: { text: 'Changed here', tone: 'default', detail: 'It has changes for this funnel only.' },
  removed: undefined,
} satisfies Record<string, Mark | undefined>

const sharedMark: Mark = { text: 'Shared', tone: 'default', detail: 'Other funnels use it too.' }

export function marksOf(screen: Screen, problems: Problem[]): Mark[] {
  const own = problems.filter(
    ({ documentId, path }) => screen.documentIds.includes(documentId) && path.startsWith(screen.path ?? ''),
  )
  const markFor = (text: string, tone: Mark['tone'], isOfKind: (problem: Problem) => boolean) => {
    const messages = own.filter(isOfKind).map(({ message }) => message)
    return messages.length > 0 ? { text, tone, detail: messages.slice(0, 5).join('\n') } : undefined
  }
  return [
    markFor('Problem', 'critical', ({ severity }) => severity === 'error'),
    markFor(
      'Worth a look',
      'caution',
      ({ severity, rule }) => severity === 'warning' && rule !== 'translations',
    ),
    markFor('Untranslated', 'caution', ({ rule }) => rule === 'translations'),
    screen.draft && draftMarks[screen.draft],
    screen.change ? changeMarks[screen.change] : screen.isShared ? sharedMark : undefined,
  ].filter((mark) => mark !== undefined)
}
