import { VisualEditing } from 'next-sanity/visual-editing/client-component'
import { useEffect } from 'react'
import type { PreviewMessage, StaffPreview } from '#core/preview/model.ts'
import { choicesOf } from './choices.ts'

/** The Studio's header reports changes, of every document and sooner. Refusing makes its Refresh reload the frame. */
const refuse = () => false as const
/** With no handler, a change of perspective would reload the frame and lose its place. */
const keepDrafts = async () => {}

/** Joins the page to the Presentation tool: click-to-edit, the address, and what the controls there list. */
export default function StudioLink({ draft }: { draft: StaffPreview | undefined }) {
  useEffect(() => {
    if (!draft) return
    const { funnel, funnels, screens, problems, isBorrowed, language } = draft
    const outline = { funnel, funnels, screens, problems, isBorrowed, language, ...choicesOf(draft) }
    window.parent.postMessage({ type: 'preview/outline', outline } satisfies PreviewMessage, location.origin)
  }, [draft])
  return <VisualEditing refresh={refuse} onPerspectiveChange={keepDrafts} />
}
