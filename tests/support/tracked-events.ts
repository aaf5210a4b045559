import type { Page } from '@playwright/test'

export const isBatch = (url: string) => url.endsWith('/api/events')

/** The events that the page sends to our own server from now on, each with its batch's visit and attribution. */
export function trackedEvents(page: Page) {
  const tracked = []
  page.on('request', (request) => {
    if (!isBatch(request.url())) return
    const { visit, attribution, events } = request.postDataJSON()
    tracked.push(...events.map((event) => ({ ...event, visit, attribution })))
  })
  return tracked
}

export const propertiesOf = (events, eventName: string) =>
  events.filter(({ name }) => name === eventName).map(({ properties }) => properties)
