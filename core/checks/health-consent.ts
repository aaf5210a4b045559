import { error, type Check, type FunnelSubject } from './check.ts'

export const healthConsent: Check<FunnelSubject> = ({ funnel, quiz, steps }) =>
  steps
    .filter(({ step }) => quiz.common.isHealthRelated && step.type === 'email' && !step.consentText)
    .map(({ entry }) =>
      error(
        entry,
        'consentText',
        `${funnel.name} asks about health, so its e-mail step needs a text for consenting to the use of the answers.`,
      ),
    )
