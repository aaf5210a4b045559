const atom = "[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
const label = '[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?'
const emailPattern = new RegExp(`^(?=[^@]{1,64}@)${atom}(?:\\.${atom})*@${label}(?:\\.${label})+$`)

export const longestEmail = 254
export const longestPassword = 128
export const longestName = 100

export const isEmail = (address: string): boolean =>
  address.length <= longestEmail && emailPattern.test(address)

export const normaliseEmail = (address: string): string => address.trim().toLowerCase()

export type PasswordFault = 'tooShort' | 'tooLong' | 'badCharacter'

export function passwordFault(password: string, minLength = 1): PasswordFault | undefined {
  if (password.length > longestPassword) return 'tooLong'
  if (/[^A-Za-z0-9!@#$%^&*()_+[\]{};':"\\|,.<>/?-]/.test(password)) return 'badCharacter'
  return password.length < minLength ? 'tooShort' : undefined
}
