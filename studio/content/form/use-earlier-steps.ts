import { useFormValue, type Path } from 'sanity'
import { publishedIdOf } from '#core/publishing/drafts.ts'
import { referencesOf } from '#core/publishing/references.ts'
import { useSiteDocuments } from '../../kit/use-funnel-documents.ts'
import { useOpenFunnelId } from '../../kit/use-open-funnel.ts'
import { quizScreensOf, type Screen, type Screens } from '../screens/screens.ts'
import { useScreens } from '../screens/use-screens.ts'

/** The funnel that the open document was reached through, or else the first that uses it. */
function useFunnelIdOf(documentId: string, documentType: unknown): string | undefined {
  const openId = useOpenFunnelId()
  const ownId = documentType === 'funnel' ? documentId : openId
  const documents = useSiteDocuments()
  const users = documents?.filter(
    (each) => each._type === 'funnel' && referencesOf(each).includes(documentId),
  )
  const user = users?.find(({ basedOn }) => !basedOn) ?? users?.[0]
  return ownId ?? (user && publishedIdOf(user._id))
}

/** The steps that a visitor has met before the open form's. Undefined for a document that is in no funnel. */
export function useEarlierSteps(path: Path): { screens: Screens; earlier: Screen[] } | undefined {
  const documentId = publishedIdOf(String(useFormValue(['_id'])))
  const screens = useScreens(useFunnelIdOf(documentId, useFormValue(['_type'])))
  // A follow-up's condition is kept on the funnel, beside the reference to its step.
  const followUpId = useFormValue([...path.slice(0, 4), 'step', '_ref'])
  if (!screens) return undefined
  const all = quizScreensOf(screens)
  const index = all.findIndex((screen) => [documentId, followUpId].includes(screen.documentId))
  return { screens, earlier: index < 0 ? all : all.slice(0, index) }
}
