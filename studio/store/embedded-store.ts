import { createClient } from '@sanity/client'
import type { WorkspaceOptions } from 'sanity'
import { callApi } from '../api.ts'
import { sharedOptions } from './shared-options.ts'
import { fetchStream } from './stream-tunnel.ts'

/** Reloading while signed out shows the sign-in form at the same address. */
function showSignIn(): Promise<never> {
  location.reload()
  return new Promise(() => {})
}

async function storeFetch(input: string | URL, init?: RequestInit): Promise<Response> {
  const url = new URL(input)
  if (/\/data\/(listen|live\/events)\//.test(url.pathname)) return fetchStream(url, init)
  if (url.pathname.endsWith('/auth/logout')) return callApi('DELETE /admin/session').then(showSignIn)
  const response = await fetch(url, init)
  return response.status === 401 ? showSignIn() : response
}

// The client shares streams between its copies by this function's identity.
const resolveFetch = () => storeFetch

/** The settings that point the Studio at `/lake` on the origin that served it. */
export function embeddedStore() {
  return {
    projectId: 'local',
    dataset: 'production',
    apiHost: `${globalThis.location?.origin}/lake`,
    auth: { loginMethod: 'cookie' },
    unstable_clientFactory: (config) => createClient({ ...config, useProjectHostname: false, resolveFetch }),
    ...sharedOptions,
  } satisfies Partial<WorkspaceOptions>
}
