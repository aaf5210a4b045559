import type { AppContext } from '../context.ts'

/** The app claims the deep link's path alone, so that the funnel and the mailed links stay in the browser. */
function appleFile({ settings, content }: AppContext) {
  const appIDs = settings.handOver.iosAppIds
  if (!appIDs) return undefined
  const base = URL.parse(content.site().site.brand.app.deepLinkBase ?? '')
  const path = base?.protocol === 'https:' && base.pathname !== '/' ? base.pathname : '/open'
  return { applinks: { details: [{ appIDs, components: [{ '/': path }] }] } }
}

function androidFile({ settings }: AppContext) {
  const { android } = settings.handOver
  if (!android) return undefined
  const { packageName, fingerprints } = android
  return [
    {
      relation: ['delegate_permission/common.handle_all_urls'],
      target: { namespace: 'android_app', package_name: packageName, sha256_cert_fingerprints: fingerprints },
    },
  ]
}

/** By name under /.well-known. A file whose settings are missing is undefined. */
export const appLinkFiles = { 'apple-app-site-association': appleFile, 'assetlinks.json': androidFile }
