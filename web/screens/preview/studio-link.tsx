import { VisualEditing } from 'next-sanity/visual-editing/client-component'
import { useEffect } from 'react'
import type { PreviewMessage, StaffPreview } from '#core/preview/model.ts'
import { choicesOf } from './choices.ts'

/** Only for the Refresh button. The Studio's header reports changes itself, sooner and of every document. */
function refresh({ source }: { source: string }) {
  if (source !== 'manual') return false
  postMessage({ type: 'preview/stored' } satisfies PreviewMessage, location.origin)
  return Promise.resolve()
}

/** With no handler, a change of perspective would reload the frame and lose its place. */
const keepDrafts = async () => {}

/** Joins the page to the Presentation tool: click-to-edit, the address, and what the controls there list. */
export default function StudioLink({ draft }: { draft: StaffPreview | undefined }) {
  useEffect(() => {
    if (!draft) return
    const { funnel, funnels, screens, problems, isBorrowed, arms, language } = draft
    const outline = { funnel, funnels, screens, problems, isBorrowed, arms, language, ...choicesOf(draft) }
    window.parent.postMessage({ type: 'preview/outline', outline } satisfies PreviewMessage, location.origin)
  }, [draft])
  return <VisualEditing refresh={refresh} onPerspectiveChange={keepDrafts} />
}
