import { healthRetention } from '../selling-rules/health-retention.ts'
import { error, warning, type Check, type FunnelSubject } from './check.ts'

export const healthConsent: Check<FunnelSubject> = function* ({ funnel, quiz, steps }) {
  const { isHealthRelated, healthRetentionDays = healthRetention.byDefault } = quiz.common
  if (!isHealthRelated) return
  for (const { entry, step } of steps) {
    if (step.type !== 'email' || step.consentText) continue
    const sentence = `${funnel.name} asks about health, so its e-mail step needs a text for consenting to the use of the answers.`
    yield error(entry, 'consentText', sentence)
  }
  if (healthRetentionDays > healthRetention.longestUnremarked) {
    const sentence = `${funnel.name} keeps health answers for more than two years. Keep them no longer than you need them.`
    yield warning(funnel, 'healthRetentionDays', sentence)
  }
}
