// The colon makes it no valid address, so nobody can register, pay or ask for a link with it.
export const erasedAddress = (accountId: string) => `erased:${accountId}@erased.invalid`

export const isErasedAddress = (email: string): boolean => email.startsWith('erased:')
