export const staffRoles = ['administrator', 'growth', 'copywriter', 'support'] as const
export type StaffRole = (typeof staffRoles)[number]

/** Who may do what. The store, the API and the Studio all read this table. An administrator may do everything. */
const holders = {
  /** Edit, preview, translate and publish content. */
  content: ['growth', 'copywriter'],
  /** Change what a buyer is charged, or which version's prices are served. */
  prices: ['growth'],
  /** See buyers, and act for them. */
  customers: ['support'],
} as const satisfies Record<string, StaffRole[]>

export type Right = keyof typeof holders

export const hasRight = (role: string, right: Right): boolean =>
  role === 'administrator' || holders[right].some((holder) => holder === role)

export const rightRefusals: Record<Right, string> = {
  content: 'Your role cannot work on content. An administrator can change your role.',
  prices: 'Only the growth team or an administrator can change prices.',
  customers: 'Only support or an administrator can see customers.',
}
