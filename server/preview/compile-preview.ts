import { compileOneFunnel } from '#core/compile/compile-content.ts'
import { readSite } from '#core/compile/site.ts'
import { surroundingsOf } from '#core/compile/surroundings.ts'
import { isFields, objectsIn } from '#core/content/raw.ts'
import { readerFor } from '#core/content/reader.ts'
import { patchesOfArm } from '#core/experiments/documents.ts'
import { nearestLanguage } from '#core/languages.ts'
import type { Problem } from '#core/model/compiled.ts'
import type { PreviewContent, PreviewPlace } from '#core/preview/model.ts'
import { previewScreens } from '#core/preview/screens.ts'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { withEditMarks } from './edit-marks.ts'

export interface PreviewTask {
  /** The funnel comes first. */
  documents: ContentDocument[]
  language: string | undefined
  isForEditing: boolean
  /** Of an experiment among the documents. */
  arm?: { id: string; key: string } | undefined
}

export interface CompiledPreview {
  problems: Problem[]
  /** Absent when the compiler could not read the funnel at all. */
  content: PreviewContent | undefined
}

function documentAt(place: PreviewPlace, documents: ContentDocument[]): ContentDocument | undefined {
  if (place.kind === 'step') {
    const hasQuestion = ({ _type, steps }: ContentDocument) =>
      _type === 'test' && objectsIn(steps).some(({ id }) => id === place.stepId)
    return (
      documents.find(({ _type, stepId }) => _type.startsWith('step_') && stepId === place.stepId) ??
      documents.find(hasQuestion)
    )
  }
  if (place.kind === 'offer') return documents.find(({ offerId }) => offerId === place.offerId)
  if (place.kind === 'landing' || place.kind === 'checkout') return documents[0]
  if (place.kind === 'password' || place.kind === 'welcome')
    return documents.find(({ _type, group }) => _type === 'interfaceStrings' && group === 'onboarding')
  const field = place.kind === 'paywall' ? 'paywall' : 'discountPage'
  const reference = documents.map((each) => each._type === 'funnel' && each[field]).find(isFields)
  return documents.find(({ _id }) => _id === reference?._ref)
}

/** Runs the compiler of published versions on drafts, and keeps the result whatever the checks find. */
export function compilePreview({
  documents,
  language: wanted,
  isForEditing,
  arm,
}: PreviewTask): CompiledPreview {
  const surroundings = surroundingsOf(
    isForEditing ? documents.map((each) => withEditMarks(each, wanted)) : documents,
  )
  const { library, strings } = surroundings
  const funnel = library.ofType('funnel').find(({ id }) => id === documents[0]?._id)
  const shown =
    arm &&
    library
      .byId(arm.id)
      ?.list('arms')
      .find((each) => each.string('_key') === arm.key)
  const { problems = [], compiled } = funnel
    ? compileOneFunnel(funnel, surroundings, true, shown && patchesOfArm(shown))
    : {}
  const language = compiled && nearestLanguage([wanted], compiled.languages)
  const parts = language && compiled.parts[language]
  if (!parts) return { problems, content: undefined }

  const { quiz, sale } = parts
  const site = readSite(readerFor(library, language, surroundings.languages[0]), library, strings)
  const screens = previewScreens(quiz, sale).map((screen) => {
    const document = isForEditing ? documentAt(screen.place, documents) : undefined
    return { ...screen, document: document && { id: document._id, type: document._type } }
  })
  return { problems, content: { language, languages: compiled.languages, quiz, sale, site, screens } }
}
