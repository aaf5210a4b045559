import { createInstance } from 'i18next'

export type Translate = (key: string, values?: Record<string, string | number | undefined>) => string

function startTranslator(language: string, strings: Record<string, string>): Translate {
  const i18n = createInstance({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: strings } },
    keySeparator: false,
    nsSeparator: false,
    initAsync: false,
    interpolation: { escapeValue: false },
  })
  void i18n.init()
  return (key, values) =>
    i18n.t(key, { replace: values, count: typeof values?.count === 'number' ? values.count : undefined })
}

const started = new WeakMap<object, { language: string; translate: Translate }>()

/** The result is plain text: React, the mail layout and the PDF renderer each escape for themselves. */
export function createTranslator(language: string, strings: Record<string, string>): Translate {
  const known = started.get(strings)
  if (known?.language === language) return known.translate
  const translate = startTranslator(language, strings)
  started.set(strings, { language, translate })
  return translate
}
