/** An iPad asks for desktop pages and calls itself a Macintosh, so every Mac counts too. */
export const isIos = (userAgent: string): boolean => /iPhone|iPad|iPod|Macintosh/.test(userAgent)

/** `18.1`, or `18.6.2` when the patch is above 0. A Macintosh names no iOS version, but Safari's follows it. */
export function iosVersion(userAgent: string): string | undefined {
  if (!isIos(userAgent)) return undefined
  const [, major, minor = '0', patch = '0'] =
    /\bOS (\d+)(?:_(\d+))?(?:_(\d+))? like Mac OS X/.exec(userAgent) ??
    /\bVersion\/(\d+)(?:\.(\d+))?(?:\.(\d+))?/.exec(userAgent) ??
    []
  if (major === undefined) return undefined
  return Number(patch) > 0 ? `${major}.${minor}.${patch}` : `${major}.${minor}`
}

/**
 * The address that asks the phone to open a page in its own browser, from inside another app.
 * Undefined where the system has no such address: iOS gained its own in version 17.
 */
export function ownBrowserLink(link: string, userAgent: string): string | undefined {
  const { protocol, host, pathname, search } = new URL(link)
  if (/Android/.test(userAgent)) {
    return `intent://${host}${pathname}${search}#Intent;scheme=${protocol.slice(0, -1)};end`
  }
  return Number.parseInt(iosVersion(userAgent) ?? '0') >= 17 ? `x-safari-${link}` : undefined
}
