import { stepsInAFunnel, textLimits } from '../content/limits.ts'
import { itemLabel } from '../content/names.ts'
import { error, type Check, type FunnelSubject } from './check.ts'
import { languageName, shownLanguages, wordingField, wordingsOf } from './wordings.ts'

export const sizes: Check = function* (subject) {
  for (const { entry, field, min, max } of subject.uses.lists) {
    const count = entry.list(field).length
    const counted = (number: number) =>
      `${number} ${number === 1 ? itemLabel(field) : `${itemLabel(field)}s`.replace(/rys$/, 'ries')}`
    yield count < min
      ? error(entry, field, `${entry.name} needs at least ${counted(min)}.`)
      : error(entry, field, `${entry.name} has ${counted(count)}, and the limit is ${max}.`)
  }
  const languages = shownLanguages(subject)
  for (const { entry, field, kind } of subject.uses.texts) {
    for (const [language, wording] of wordingsOf(entry, field, languages)) {
      if (wording.plain.length <= textLimits[kind]) continue
      const size = `${wording.plain.length} characters in ${languageName(language)}`
      yield error(
        entry,
        wordingField(field, wording),
        `${entry.nameOf(field)} has ${size}, and the limit is ${textLimits[kind]}.`,
      )
    }
  }
}

export const funnelSize: Check<FunnelSubject> = ({ funnel, steps }) =>
  steps.length > stepsInAFunnel
    ? [
        error(
          funnel,
          'blocks',
          `${funnel.name} has ${steps.length} steps, and the limit is ${stepsInAFunnel}.`,
        ),
      ]
    : []
