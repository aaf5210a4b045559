import { createClient } from '@sanity/client'
import type { WorkspaceOptions } from 'sanity'
import { callApi } from '../api.ts'
import type { SanityProject } from './connection.ts'
import { sharedOptions } from './shared-options.ts'

/** The Studio's one "Sign out" has to end the staff session too. */
async function storeFetch(input: string | URL, init?: RequestInit): Promise<Response> {
  if (new URL(input).pathname.endsWith('/auth/logout')) await callApi('DELETE /admin/session')
  return fetch(input, init)
}

const resolveFetch = () => storeFetch

/** The settings that point the Studio at Sanity, where each editor signs in with an account of their own. */
export function hostedStore({ projectId, dataset, apiHost }: SanityProject) {
  return {
    projectId,
    dataset,
    ...(apiHost && { apiHost }),
    unstable_clientFactory: (config) =>
      createClient({ ...config, ...(apiHost && { useProjectHostname: false }), resolveFetch }),
    ...sharedOptions,
  } satisfies Partial<WorkspaceOptions>
}
