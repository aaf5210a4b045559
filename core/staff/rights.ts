export const staffRoles = ['administrator', 'growth', 'copywriter', 'support'] as const
export type StaffRole = (typeof staffRoles)[number]

export const roleDescriptions: Record<StaffRole, { title: string; may: string }> = {
  administrator: { title: 'Administrator', may: 'Everything, including people and their roles.' },
  growth: { title: 'Growth', may: 'Content, prices, regions and results. Sees no customers.' },
  copywriter: {
    title: 'Copywriter',
    may: 'Writes and publishes content. Cannot change a price or see a customer.',
  },
  support: { title: 'Support', may: 'Finds customers, refunds and cancels. Cannot change content.' },
}

/** Who may do what. The store, the API and the Studio all read this table. An administrator may do everything. */
const holders = {
  /** Edit, preview, translate and publish content. */
  content: ['growth', 'copywriter'],
  /** Change what a buyer is charged, or which version's prices are served. */
  prices: ['growth'],
  /** See buyers, and act for them. */
  customers: ['support'],
  /** See results, import ad spend and set the exchange rates. */
  results: ['growth'],
} as const satisfies Record<string, StaffRole[]>

export type Right = keyof typeof holders

export const hasRight = (role: string, right: Right): boolean =>
  role === 'administrator' || holders[right].some((holder) => holder === role)

export const rightRefusals: Record<Right, string> = {
  content: 'Your role cannot work on content. An administrator can change your role.',
  prices: 'Only the growth team or an administrator can change prices.',
  customers: 'Only support or an administrator can see customers.',
  results: 'Only the growth team or an administrator can see results.',
}
