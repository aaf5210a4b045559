import { headers } from 'next/headers'
import { cache } from 'react'
import { withLanding } from '#core/landings.ts'
import { pageRequestHeader, type PageRequest } from '#core/page-request.ts'
import { requirePart } from '#web/shared/content-parts.ts'

/** What the front door asked for, with the content to draw it. */
export const pageContent = cache(async () => {
  const header = (await headers()).get(pageRequestHeader)
  if (!header)
    throw new Error('Pages are drawn for the front door: start the site with `npm start` or `npm run dev`.')
  const request = JSON.parse(decodeURIComponent(header)) as PageRequest
  const { siteVersion, language, flow, contentOrigin } = request
  const [site, quiz] = await Promise.all([
    requirePart(siteVersion, language, 'site', contentOrigin),
    flow && requirePart(flow.version, language, 'quiz', contentOrigin),
  ])
  return { request, site, quiz: quiz && withLanding(quiz, flow?.landing) }
})
