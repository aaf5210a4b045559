import { GrowthBook, GrowthBookProvider, type FeatureApiResponse } from '@growthbook/growthbook-react'
import { useState, type ReactNode } from 'react'
import type { Visit } from '#core/api/visit.ts'
import { attributesOf } from '#core/experiments/features.ts'
import { campaignOf, currentAttribution } from '#core/tracking/attribution.ts'
import { apiHeaders } from './api.ts'
import { armsOfVisit } from './arms.ts'
import { track } from './track.ts'

/** With no `url` of its own, the SDK would let the address's query force a variation. */
const growthBook = new GrowthBook({
  url: '/',
  trackingCallback: ({ key }, result) =>
    track('experiment_viewed', { experiment_id: key, variation_id: result.key }),
})

/**
 * Lets the components inside call `useFeatureValue` and its kin. They get their fallbacks until the features are
 * here. A preview gives `values` of its own.
 */
export function WithFeatures({
  values,
  children,
}: {
  values?: Record<string, unknown>
  children: ReactNode
}) {
  const [client] = useState(() =>
    values ? new GrowthBook({ forcedFeatureValues: new Map(Object.entries(values)) }) : growthBook,
  )
  return <GrowthBookProvider growthbook={client}>{children}</GrowthBookProvider>
}

let loadedFor: Visit | undefined

/** A visit's arms are the server's to say, so the browser draws none for the Studio's experiments. */
export async function loadFeatures(visit: Visit): Promise<void> {
  if (loadedFor === visit) return
  const response = await fetch('/api/features/gb')
  const payload = (await response.json()) as FeatureApiResponse & { drawnByServer?: string[] }
  if (!response.ok) return
  loadedFor = visit
  if (Object.keys(payload.features ?? {}).length === 0) return
  const [arms, headers] = await Promise.all([armsOfVisit(visit), apiHeaders('HEAD /auth/web/client')])
  const { source } = campaignOf(currentAttribution(window.outbox?.search ?? '', document.cookie))
  const country = headers.get('client-country') ?? undefined
  const outside = (payload.drawnByServer ?? []).map((key) => [key, null] as const)
  growthBook.setForcedFeatures(new Map<string, string | null>([...outside, ...Object.entries(arms)]))
  await growthBook.setAttributes(
    attributesOf({ id: visit.visitor_id, country, language: visit.language, source }),
  )
  await growthBook.init({ payload })
}
