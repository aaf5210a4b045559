import type { ReactNode } from 'react'
import { usePaneRouter } from 'sanity/structure'
import type { Screen } from './screens.ts'

interface Child {
  id: string
  params: { type: string; path?: string; target?: string }
}

/** What a clone inherits opens as that clone's changes to it, so that an edit never reaches the parent by a slip. */
export const childOf = ({ documentId: id, documentType: type, path, heirId }: Screen): Child =>
  heirId
    ? { id: heirId, params: { type: 'funnel', path: 'patches', target: id } }
    : { id, params: { type, ...(path && { path }) } }

/** The pane that is open beside this one. */
export function useOpenChild() {
  const { routerPanesState, groupIndex } = usePaneRouter()
  return routerPanesState[groupIndex + 1]?.[0]
}

export function useIsOpen({ id, params: { path = '', target } }: Child): boolean {
  const open = useOpenChild()
  return open?.id === id && (open.params?.path ?? '').startsWith(path) && open.params?.target === target
}

export function ScreenLink({ screen, children }: { screen: Screen; children: ReactNode }) {
  const { ChildLink } = usePaneRouter()
  const { id, params } = childOf(screen)
  return (
    <ChildLink childId={id} childParameters={params}>
      {children}
    </ChildLink>
  )
}
