import type { ReactNode } from 'react'
import { Logo } from '../logo.tsx'

export function Card({ title, lead, children }: { title: string; lead: ReactNode; children?: ReactNode }) {
  return (
    <main className="entrance">
      <div className="entrance-card">
        <div className="entrance-brand">
          <span>
            <Logo />
          </span>
          Funnelwright Studio
        </div>
        <h1>{title}</h1>
        <p>{lead}</p>
        {children}
      </div>
    </main>
  )
}
