import { quoted } from '../content/names.ts'
import { warning, type Check } from './check.ts'
import { wordingField } from './wordings.ts'

const healthClaim =
  /\b(re-?wir(e|es|ed|ing)|cur(e|es|ed|ing)|heal(s|ed|ing)?|treat(s|ed|ing|ments?)?|(clinically|scientifically|medically) proven|(manage|beat|overcome|fix) (your )?(ADHD|anxiety|depression))\b/i
const denial = /\b(not|no|never|nor|cannot)\b|n['’]t\b/i

/** English only. A sentence that denies the claim, as a disclaimer does, is passed over. */
export const noDiagnosis: Check = function* ({ uses }) {
  for (const { entry, field } of uses.texts) {
    const english = entry.wordings(field).get('en')
    if (!english || !healthClaim.test(english.plain)) continue
    for (const sentence of english.plain.split(/[.!?]/)) {
      const claim = healthClaim.exec(sentence)
      if (!claim || denial.test(sentence.slice(0, claim.index))) continue
      const message = `${entry.nameOf(field)} says ${quoted(claim[0])}, which is a health claim that needs evidence.`
      yield warning(entry, wordingField(field, english), message)
    }
  }
}
