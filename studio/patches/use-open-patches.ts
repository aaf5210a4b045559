import { useWorkspace } from 'sanity'
import { useRouter } from 'sanity/router'

/** Opens a funnel's screens, and beside them its form at this field. */
export function useOpenFunnel(): (funnelId: string, params?: { path: string; target?: string }) => void {
  const { basePath } = useWorkspace()
  const { navigateUrl } = useRouter()
  return (funnelId, params) => {
    const form = params && [funnelId, ...Object.entries(params).map((pair) => pair.join('='))].join(',')
    navigateUrl({ path: `${basePath}/structure/${['funnel', funnelId, form].filter(Boolean).join(';')}` })
  }
}

/** Opens what a funnel changes in one of its documents. `target` is the funnel's own `_id` for its landing. */
export function useOpenPatches(): (funnelId: string, target?: string) => void {
  const open = useOpenFunnel()
  return (funnelId, target) => open(funnelId, { path: 'patches', ...(target && { target }) })
}
