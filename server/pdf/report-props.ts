import type { Report } from '#core/api/report-routes.ts'
import { reportWording } from '#core/reports/report-wording.ts'
import { createTranslator, type Translate } from '#core/translate.ts'
import type { Letterhead } from './letterhead.ts'

export interface ReportProps<Kind extends Report = Report> {
  letterhead: Letterhead
  strings: Record<string, string>
  appName: string
  report: Kind
  /** Ready to print, or empty. */
  holder: string
  timeZone: string
}

export const muted = '#515c73'
export const rule = '#dde3ec'

/** The colour mixed with white: `strength` 1 is the colour itself. */
export const tint = (color: string, strength: number): string =>
  color.replace(/[\da-f]{2}/gi, (channel) =>
    Math.round(255 - (255 - Number.parseInt(channel, 16)) * strength)
      .toString(16)
      .padStart(2, '0'),
  )

/** What the parts of a report or certificate draw with. */
export function toolsFor({ letterhead, strings, appName }: ReportProps) {
  const { language, name: brand, supportEmail, colors } = letterhead
  const translate = createTranslator(language, strings)
  const t: Translate = (key, values) => translate(key, { brand, app: appName, supportEmail, ...values })
  return { t, words: reportWording(t, language), primary: colors.primary }
}

export type Tools = ReturnType<typeof toolsFor>
