import { translationLimits, type TranslationReport } from '#core/api/translation-routes.ts'

type Query = Record<string, string | boolean | undefined>

async function request(path: string, query: Query, init?: RequestInit): Promise<Response> {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  const response = await fetch(`/api/admin/translations/${path}?${new URLSearchParams(given)}`, init).catch(
    () => undefined,
  )
  if (response?.ok) return response
  const answer: { error?: { message: string } } | undefined = await response?.json().catch(() => undefined)
  throw new Error(
    answer?.error?.message ?? 'The server cannot be reached. Check your connection and try again.',
  )
}

export async function downloadTexts(query: Query): Promise<void> {
  const response = await request('export', query)
  const link = document.createElement('a')
  link.download =
    /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'translations'
  link.href = URL.createObjectURL(await response.blob())
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export async function sendFile(body: File, query: Query): Promise<TranslationReport> {
  const { megabytes } = translationLimits
  if (body.size > megabytes * 2 ** 20)
    throw new Error(`The file is larger than ${megabytes} MB, which is the limit.`)
  const headers = { 'content-type': 'application/octet-stream' }
  const response = await request('import', query, { method: 'POST', headers, body })
  const { data }: { data: TranslationReport } = await response.json()
  return data
}
