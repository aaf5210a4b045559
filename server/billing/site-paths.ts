/** `path` is a path on our site, as the contract has checked. */
export function withQuery(path: string, query: Record<string, string>): string {
  const url = new URL(path, 'http://site')
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  return url.pathname + url.search
}
