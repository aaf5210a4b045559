import { useRouter } from 'sanity/router'
import { usePaneRouter } from 'sanity/structure'
import type { Place } from '../../kit/document-link.tsx'

/** Opens a document in the pane after this one. */
export function useOpenBeside(): (place: Place) => void {
  const { routerPanesState, groupIndex } = usePaneRouter()
  const { navigate } = useRouter()
  return ({ documentId: id, documentType: type, path }) =>
    navigate({
      panes: [
        ...routerPanesState.slice(0, groupIndex + 1),
        [{ id, params: { type, ...(path && { path }) } }],
      ],
    })
}
