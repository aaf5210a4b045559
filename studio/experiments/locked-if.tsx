import type { ReactNode } from 'react'

const bare = { border: 0, margin: 0, padding: 0, minWidth: 0 }

export const LockedIf = ({ isLocked, children }: { isLocked: boolean; children: ReactNode }) => (
  <fieldset disabled={isLocked} style={{ ...bare, opacity: isLocked ? 0.7 : 1 }}>
    {children}
  </fieldset>
)
