import { useSortable } from '@dnd-kit/sortable'
import { DragHandleIcon } from '@sanity/icons/DragHandle'
import type { KeyboardEvent, ReactNode } from 'react'
import { styled } from 'styled-components'
import { RowButton } from './row-menu.tsx'

const Handle = styled(RowButton)`
  align-self: stretch;
  width: 20px;
  height: auto;
  cursor: grab;
  touch-action: none;
`

interface SortableRowProps {
  id: string
  /** Absent for a row that others move past, but that stays. */
  moving?: { title: string; onStep: (by: -1 | 1) => void }
  children: (handle: ReactNode) => ReactNode
}

export function SortableRow({ id, moving, children }: SortableRowProps) {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({
    id,
    disabled: { draggable: !moving, droppable: false },
  })

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    moving?.onStep(event.key === 'ArrowUp' ? -1 : 1)
  }

  const lifted = { position: 'relative', zIndex: 1, borderRadius: 6, boxShadow: '0 4px 16px #0003' } as const
  return (
    <div
      ref={setNodeRef}
      style={{
        transition,
        transform: transform ? `translateY(${transform.y}px)` : undefined,
        ...(isDragging && lifted),
      }}
    >
      {children(
        moving && (
          <Handle
            type="button"
            aria-label={`Move ${moving.title}`}
            title="Drag, or press the up and down arrow keys"
            {...listeners}
            onKeyDown={onKeyDown}
          >
            <DragHandleIcon />
          </Handle>
        ),
      )}
    </div>
  )
}
