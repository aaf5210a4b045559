import { createContext, use, useLayoutEffect, useMemo, useRef, type MouseEvent, type ReactNode } from 'react'
import { useRouter } from 'sanity/router'
import { usePaneRouter } from 'sanity/structure'
import type { Place } from '../../kit/document-link.tsx'

/** A pane that opens after this one. */
export interface Child {
  id: string
  params?: Record<string, string | undefined>
}

export const childAt = ({ documentId: id, documentType: type, path }: Place): Child => ({
  id,
  params: { type, ...(path && { path }) },
})

const Opener = createContext({ address: '', open: (_child: Child) => {} })
const OpenChild = createContext<Child | undefined>(undefined)

/**
 * Stands between a pane's rows and the router. Sanity's own links are all drawn again whenever the address
 * changes, which makes each step of a long funnel slow to open.
 */
export function Beside({ children }: { children: ReactNode }) {
  const { routerPanesState, groupIndex } = usePaneRouter()
  const { navigate, resolvePathFromState } = useRouter()
  const panes = routerPanesState.slice(0, groupIndex + 1)
  const latest = useRef({ navigate, panes })
  useLayoutEffect(() => {
    latest.current = { navigate, panes }
  })
  const [address = ''] = resolvePathFromState({ panes }).split('?')
  const opener = useMemo(
    () => ({
      address,
      open: (child: Child) => latest.current.navigate({ panes: [...latest.current.panes, [child]] }),
    }),
    [address],
  )
  return (
    <Opener value={opener}>
      <OpenChild value={routerPanesState[groupIndex + 1]?.[0]}>{children}</OpenChild>
    </Opener>
  )
}

export const useOpenBeside = () => use(Opener).open
export const useOpenChild = () => use(OpenChild)

export function BesideLink({ child, children }: { child: Child; children: ReactNode }) {
  const { address, open } = use(Opener)
  const { id, params = {} } = child
  const current = useOpenChild()
  const isOpen =
    current?.id === id &&
    (current.params?.path ?? '').startsWith(params.path ?? '') &&
    current.params?.target === params.target
  const pairs = Object.entries(params).map(([name, value = '']) => `${name}=${encodeURIComponent(value)}`)

  function onClick(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return
    event.preventDefault()
    open(child)
  }

  return (
    <a
      href={`${address};${encodeURIComponent([id, ...pairs].join())}`}
      aria-current={isOpen}
      onClick={onClick}
    >
      {children}
    </a>
  )
}
