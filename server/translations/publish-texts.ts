import { isDeepStrictEqual } from 'node:util'
import type { StaffMember } from '#core/api/staff-routes.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { applyEdits, type Edit } from '#core/translations/apply.ts'
import { isSameText } from '#core/translations/markup.ts'
import type { Accepted, ImportProblem } from '#core/translations/plan-import.ts'
import { review } from '#core/translations/review.ts'
import type { AppContext } from '../context.ts'
import { hashOrNull } from '../publishing/approved.ts'
import { readWorkspace } from '../publishing/workspace.ts'
import { writeApproved } from '../publishing/write.ts'
import { contentOf } from '../versions/fingerprints.ts'
import type { Desk } from './desk.ts'

/** The file's texts laid over the published documents, so that no other draft edit goes out with them. */
export function planPublishing({ published, workspace }: Desk, accepted: Accepted[], language: string) {
  const liveTexts = published.allTexts(language)
  const edits: Edit[] = []
  const problems: ImportProblem[] = []
  for (const { text, target, at, isChange } of accepted) {
    const live = liveTexts.get(text.key)
    if (live && isSameText(live.target, target)) continue
    if (live && isSameText(live.source, text.source) && !review(live, target).fault)
      edits.push({ text: live, target })
    else if (isChange) {
      const message =
        'Its source is not published yet, so the translation stays in the draft and goes out with it.'
      problems.push({ kind: 'draft', key: text.key, at, message, isSkipped: false })
    }
  }
  const documents = applyEdits(workspace.published.byId, edits, language).map(contentOf)
  return { documents, count: edits.length, problems }
}

export async function publishTexts(
  context: AppContext,
  { workspace }: Desk,
  documents: ContentDocument[],
  author: StaffMember,
): Promise<void> {
  const { drafts } = await readWorkspace(context)
  const approved = documents.map((document) => {
    const draft = drafts.get(document._id)
    const holdsNothingElse = draft && isDeepStrictEqual({ ...contentOf(draft), _id: document._id }, document)
    return {
      document,
      replaces: [hashOrNull(workspace.published.byId.get(document._id))],
      ...(holdsNothingElse && { draftRevision: String(draft._rev) }),
    }
  })
  await writeApproved(context, undefined, approved, author)
}
