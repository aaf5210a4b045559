import { GrowthBookClient, type FeatureApiResponse, type TrackingData } from '@growthbook/growthbook'
import type { Evaluation } from './own-growthbook.ts'

const clients = new WeakMap<FeatureApiResponse, GrowthBookClient>()

/** A feature's value for someone, with the experiments that they were drawn for on the way to it. */
export function evaluateFeature(payload: FeatureApiResponse, key: string, evaluation: Evaluation) {
  const client = clients.get(payload) ?? new GrowthBookClient().initSync({ payload })
  clients.set(payload, client)
  const { attributes, forcedVariations, forcedFeatures, url } = evaluation
  const tracks: TrackingData[] = []
  const { value } = client.evalFeature(key, {
    attributes: { ...attributes },
    forcedVariations,
    forcedFeatureValues: new Map(forcedFeatures),
    url,
    trackingCallback: (experiment, result) => void tracks.push({ experiment, result }),
  })
  return { value: value as unknown, tracks }
}

/** The answer to a remote evaluation: each feature's value, and no rule that led to it. */
export function evaluatedPayload(payload: FeatureApiResponse, evaluation: Evaluation): FeatureApiResponse {
  const features = Object.keys(payload.features ?? {}).map((key) => {
    const { value, tracks } = evaluateFeature(payload, key, evaluation)
    const told = tracks.map(({ experiment: { key: name, variations }, result }) => ({
      experiment: { key: name, variations },
      result,
    }))
    return [
      key,
      { defaultValue: value, ...(told.length > 0 && { rules: [{ force: value, tracks: told }] }) },
    ] as const
  })
  return { features: Object.fromEntries(features) }
}
