import { languageName } from '#core/checks/wordings.ts'
import type { StarterDocument } from '../build/parts.ts'

export const languageDocument = (code: string): StarterDocument => ({
  _id: `language-${code}`,
  _type: 'language',
  title: languageName(code),
  code,
})
