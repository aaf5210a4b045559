const idPattern = /^[A-Za-z0-9][\w-]{0,63}$/

/** Safe in an address, in a placeholder, and as the key of a plain object. */
export const isSafeId = (id: string): boolean => idPattern.test(id) && !(id in Object.prototype)

/** An option's value is never part of an address, so `60+` is fine. Several are joined by commas. */
export const isSafeOptionValue = (value: string): boolean =>
  /^[A-Za-z0-9][\w+.-]{0,63}$/.test(value) && !(value in Object.prototype)

export const idAdvice =
  'Use up to 64 lower-case letters, digits, hyphens and underscores, starting with a letter or digit.'

export const isHexColor = (color: string): boolean => /^#[\da-f]{6}$/i.test(color)

export function isLanguageCode(code: string): boolean {
  try {
    return /^[a-z]{2,3}(-[A-Za-z\d]{2,8}){0,2}$/.test(code) && Intl.getCanonicalLocales(code).length === 1
  } catch {
    return false
  }
}

/** A web address, a mail address, or a path on this site. `//host` and `/\host` lead elsewhere. */
export const isSafeLink = (href: string): boolean =>
  !/[\s\\]/.test(href) &&
  (/^\/(?!\/)/.test(href) || (/^(https?:\/\/|mailto:.)/i.test(href) && URL.canParse(href)))

/** Funnels and steps are named in addresses, where case is easily lost. */
export const isAddressId = (id: string): boolean => isSafeId(id) && id === id.toLowerCase()
