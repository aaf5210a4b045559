import type { ReactNode } from 'react'
import { Loaded } from '../../kit/loaded.tsx'
import { Note } from '../../kit/note.tsx'
import { useReport, useView } from '../view/view.ts'
import { Chooser } from './choices.tsx'

/** For pages about one funnel: the one in the filter, or else the most visited. */
export function OneFunnel({ children }: { children: (funnel: string, chooser: ReactNode) => ReactNode }) {
  const { scope, status, change, nameOf } = useView()
  const report = useReport('GET /admin/results/values', scope)
  return (
    <Loaded from={report}>
      {(values) => {
        const ids = [
          ...values.funnel.map(({ value }) => value),
          ...status.funnels.map(({ id }) => id),
          ...(scope.filter.funnel ?? []),
        ]
        const funnels = [...new Set(ids)].filter((id) => id !== null)
        const funnel = scope.filter.funnel?.[0] ?? funnels[0]
        if (!funnel) return <Note title="No funnel has been published yet." />
        return children(
          funnel,
          <Chooser
            label="Funnel"
            values={funnels}
            value={funnel}
            titleOf={(id) => nameOf('funnel', id)}
            onChange={(id) => change({ funnel: id, version: undefined, landing: undefined })}
          />,
        )
      }}
    </Loaded>
  )
}
