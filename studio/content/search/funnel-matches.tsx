import { matchesIn, searchLimits } from '#core/content/search.ts'
import { isContentDocument } from '#core/publishing/drafts.ts'
import { allScreensOf, type Screens } from '../screens/screens.ts'
import { MatchList } from './match-list.tsx'

/** In the order of the screens, and then the buttons and messages that every funnel shares. */
export function FunnelMatches({ screens, phrase }: { screens: Screens; phrase: string }) {
  const { library } = screens
  const ids = new Set(allScreensOf(screens).flatMap(({ documentIds }) => documentIds))
  const entries = [...[...ids].map((id) => library.byId(id)), ...library.ofType('interfaceStrings')]
  const matches = entries
    .map((entry) => entry?.fields)
    .filter(isContentDocument)
    // A patch's text is also found in the step that it changes, which is the place to edit it.
    .flatMap((document) => matchesIn(document, phrase).filter(({ path }) => !path.startsWith('patches')))
  return (
    <MatchList
      matches={matches.slice(0, searchLimits.matches)}
      hasMore={matches.length > searchLimits.matches}
    />
  )
}
