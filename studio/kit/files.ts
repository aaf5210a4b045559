export type FileQuery = Record<string, string | boolean | undefined>

async function request(path: string, query: FileQuery, init?: RequestInit): Promise<Response> {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  const response = await fetch(`/api${path}?${new URLSearchParams(given)}`, init).catch(() => undefined)
  if (response?.ok) return response
  const answer: { error?: { message: string } } | undefined = await response?.json().catch(() => undefined)
  throw new Error(
    answer?.error?.message ?? 'The server cannot be reached. Check your connection and try again.',
  )
}

/** Unlike a link, this can show a refusal as a message. */
export async function downloadFile(path: string, query: FileQuery): Promise<void> {
  const response = await request(path, query)
  const link = document.createElement('a')
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'export'
  link.href = URL.createObjectURL(await response.blob())
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export async function uploadFile<Answer>(path: string, body: File, query: FileQuery, megabytes: number) {
  if (body.size > megabytes * 2 ** 20)
    throw new Error(`The file is larger than ${megabytes} MB, which is the limit.`)
  const headers = { 'content-type': 'application/octet-stream' }
  const response = await request(path, query, { method: 'POST', headers, body })
  const { data }: { data: Answer } = await response.json()
  return data
}
