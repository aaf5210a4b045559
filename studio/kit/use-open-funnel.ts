import { useRouterState } from 'sanity/router'
import type { RouterPanes } from 'sanity/structure'

/** The `_id` of the funnel through whose screens this pane was reached, if it was. */
export function useOpenFunnelId(): string | undefined {
  return useRouterState((state) => {
    const [list, funnel] = (state.panes as RouterPanes | undefined) ?? []
    return list?.[0]?.id === 'funnel' ? funnel?.[0]?.id : undefined
  })
}
