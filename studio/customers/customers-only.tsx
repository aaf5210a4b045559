import type { ReactNode } from 'react'
import { hasRight, rightRefusals } from '#core/staff/rights.ts'
import { Waiting } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { ToolPage } from '../kit/tool-page.tsx'
import { useMember } from '../kit/use-member.ts'

/** For someone who followed a link here. The API refuses them too. */
export function CustomersOnly({ title, children }: { title: string; children: ReactNode }) {
  const member = useMember()
  if (!member) return <Waiting />
  if (hasRight(member.role, 'customers')) return children
  return (
    <ToolPage title={title}>
      <Note title={rightRefusals.customers} />
    </ToolPage>
  )
}
