/** Some in-app browsers throw on any use of cookies. */
export function readCookies(): string {
  try {
    return document.cookie
  } catch {
    return ''
  }
}

export const cookieNamed = (name: string): string | undefined =>
  readCookies()
    .split('; ')
    .find((cookie) => cookie.startsWith(`${name}=`))
    ?.slice(name.length + 1)

export function writeCookie(name: string, value: string, seconds: number): void {
  const secure = location.protocol === 'https:' ? '; Secure' : ''
  try {
    document.cookie = `${name}=${value}; Path=/; Max-Age=${seconds}; SameSite=Lax${secure}`
  } catch {
    // What it would have held stays in memory.
  }
}
