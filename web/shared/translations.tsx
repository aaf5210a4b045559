'use client'

import { useMemo, type ReactNode } from 'react'
import { createTranslator, type Translate } from '#core/translate.ts'
import { brandValues, TranslateContext, usePage } from './page-context.tsx'

/** Puts i18next, with plurals and every group of strings, behind `useT` for the screens after the quiz. */
export function Translations({
  strings,
  children,
}: {
  strings: Record<string, string>
  children: ReactNode
}) {
  const page = usePage()
  const translate = useMemo<Translate>(() => {
    const t = createTranslator(page.language, strings)
    return (key, values) => t(key, { ...brandValues(page), ...values })
  }, [page, strings])
  return <TranslateContext value={translate}>{children}</TranslateContext>
}
