import { useMemo } from 'react'
import type { SaleScreen } from '#core/addresses.ts'
import type { Visit } from '#core/api/visit.ts'
import type { SalePart } from '#core/model/sale.ts'
import { placeholderValues, profileOf } from '#core/quiz/visitor.ts'
import { emailAnswer } from '#core/steps/email.ts'
import { normaliseEmail } from '#core/validation.ts'
import { currentEntry } from '#web/features/journey/history.ts'
import { answered, buyerEmailSet, opened as reopened } from '#web/features/journey/journey-slice.ts'
import type { OpenedJourney } from '#web/features/journey/open-journey.ts'
import { register } from '#web/features/journey/registration.ts'
import type { Journey } from '#web/features/journey/use-journey.ts'
import { attributionFor } from '#web/features/tracking/attribution.ts'
import { api } from '#web/shared/api.ts'
import { PlaceholderContext } from '#web/shared/copy-text.tsx'
import { WithFeatures } from '#web/shared/features.tsx'
import { usePage } from '#web/shared/page-context.tsx'
import { expiryMsOf, readSavedAnswers, storedForm } from '#web/shared/saved-progress.ts'
import { useAppDispatch } from '#web/shared/store.ts'
import { Translations } from '#web/shared/translations.tsx'
import type { Buyer, SaleProps } from './sale-props.ts'
import SaleScreens from './sale-screens.tsx'

export interface SaleHostProps {
  screen: SaleScreen
  journey: Journey
  opened: OpenedJourney
  visit: Visit
  sale: SalePart
  strings: Record<string, string>
}

/** Hands the sale screens what they need of the journey. */
export function SaleHost({
  screen,
  journey,
  opened: { quiz, resumedTariffId },
  visit,
  sale,
  strings,
}: SaleHostProps) {
  const { pixelId, region } = usePage()
  const dispatch = useAppDispatch()
  const {
    progress,
    expirationTime,
    position: { visited },
  } = journey

  const buyer = useMemo<Buyer>(() => {
    const profile = profileOf(visited)
    const email = progress.buyerEmail ?? profile.email ?? ''
    const saved = readSavedAnswers(quiz.funnelId)
    return { ...profile, email, customer: saved?.email === email ? saved.customer : undefined }
  }, [visited, progress.buyerEmail, quiz.funnelId])
  const placeholders = useMemo(
    () => ({ ...placeholderValues(visited, quiz.test), email: buyer.email }),
    [visited, quiz.test, buyer.email],
  )

  async function changeEmail(typed: string) {
    const email = normaliseEmail(typed)
    await register({ email, quiz, visit, visited, expirationTime, pixelId })
    const passed = visited.find(({ step }) => step.type === 'email')
    if (passed) dispatch(answered(emailAnswer(passed.step.id, email, passed.answer.options ?? [])))
    if (!passed || progress.buyerEmail) dispatch(buyerEmailSet(email))
  }

  async function moveToLiveVersion() {
    const { version } = await api('GET /funnels/:funnel/version', { funnel: quiz.funnelId, visit })
    dispatch(
      reopened({
        progress: { ...progress, version, buyerEmail: buyer.email },
        expirationTime: Date.now() + expiryMsOf(quiz),
        wanted: { screen },
      }),
    )
  }

  const navigate: SaleProps['navigate'] = (to, { replace } = {}) =>
    replace
      ? journey.go({ screen: to }, 'replaceState', currentEntry().from)
      : journey.go({ screen: to }, 'pushState')

  return (
    <Translations strings={strings}>
      <PlaceholderContext value={placeholders}>
        <WithFeatures>
          <SaleScreens
            screen={screen}
            navigate={navigate}
            backToQuiz={journey.back}
            visit={visit}
            quiz={quiz}
            sale={sale}
            buyer={buyer}
            changeEmail={changeEmail}
            resumedTariffId={resumedTariffId}
            moveToLiveVersion={moveToLiveVersion}
            savedProgress={() =>
              JSON.stringify({ ...storedForm(progress), attribution: attributionFor(region) })
            }
          />
        </WithFeatures>
      </PlaceholderContext>
    </Translations>
  )
}
