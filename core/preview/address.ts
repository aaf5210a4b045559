export const previewPath = '/preview'

const fields = [
  'share',
  'funnel',
  'arm',
  'document',
  'screen',
  'language',
  'region',
  'landing',
  'answers',
] as const

/**
 * A preview's query. `share` is a share link's token, and `funnel` the `_id` that staff name in its place.
 * `arm` is an experiment's, from `armAddress`, and comes before `funnel`.
 * `document` asks for whichever screen shows that document. `screen` is the key of a `PreviewScreen`.
 */
export type PreviewAddress = { [Field in (typeof fields)[number]]?: string | undefined }

export const armAddress = (experimentId: string, armKey: string): string => `${experimentId}:${armKey}`

export function previewUrl(address: PreviewAddress): string {
  const given = fields.flatMap((field) => (address[field] ? [[field, address[field]]] : []))
  return given.length > 0 ? `${previewPath}?${new URLSearchParams(given).toString()}` : previewPath
}

export const readPreviewAddress = (query: { get(name: string): string | null }): PreviewAddress =>
  Object.fromEntries(fields.flatMap((field) => (query.get(field) ? [[field, query.get(field)]] : [])))
