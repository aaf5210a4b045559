import { useLayoutEffect, useState } from 'react'
import type { PreviewContent } from '#core/preview/model.ts'
import { follows } from '#core/selling-rules/rules.ts'
import { destinationsOf, type Delivery } from '#core/tracking/destinations.ts'
import type { FunnelEvent } from '#core/tracking/events.ts'
import { usePage } from '#web/shared/page-context.tsx'
import { divertEvents } from '#web/shared/track.ts'
import styles from './event-panel.module.css'

const mostShown = 200

const services: Record<Delivery['service'], string> = {
  server: 'Your results',
  amplitude: 'Amplitude',
  meta: 'Meta',
  tiktok: 'TikTok',
  tagManager: 'Tag Manager',
}

const ways: Record<Delivery['way'], { goes: boolean; note?: string }> = {
  browser: { goes: true },
  server: { goes: true, note: 'from the server' },
  both: { goes: true, note: 'browser and server, counted once' },
  afterHealthConsent: { goes: true, note: 'only with consent on the e-mail step' },
  noId: { goes: false, note: 'not sent, no id in the site settings' },
  adsOff: { goes: false, note: 'not sent, ad events are off' },
  health: { goes: false, note: 'not sent on a health funnel' },
}

function Row({ event, draft }: { event: FunnelEvent; draft: PreviewContent }) {
  const properties = Object.entries(event.properties).filter(([, value]) => value !== undefined)
  return (
    <li data-event={event.name}>
      <div>
        <strong>{event.name}</strong>{' '}
        <span className={styles.properties}>
          {properties.map(([name, value]) => `${name}: ${String(value)}`).join(' · ')}
        </span>
      </div>
      <ul className={styles.deliveries}>
        {destinationsOf(event, draft.site, draft.quiz).map(({ service, name, way }) => (
          <li key={service} data-goes={ways[way].goes}>
            <b>{services[service]}</b>
            {name !== event.name && ` ${name}`}
            {ways[way].note && ` (${ways[way].note})`}
          </li>
        ))}
      </ul>
    </li>
  )
}

/** Takes the preview's events in place of the outbox, and says where each would go. */
export function EventPanel({ draft }: { draft: PreviewContent }) {
  const { region } = usePage()
  const [isOpen, setIsOpen] = useState(false)
  const [events, setEvents] = useState<(FunnelEvent & { number: number })[]>([])
  useLayoutEffect(() => {
    divertEvents((name, properties = {}) =>
      setEvents((earlier) => [
        { ...({ name, properties } as FunnelEvent), number: (earlier[0]?.number ?? 0) + 1 },
        ...earlier.slice(0, mostShown - 1),
      ]),
    )
  }, [])

  const [latest] = events
  return (
    <aside className={styles.panel} aria-label="Tracked events" lang="en">
      <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
        <summary>
          Tracked events ({latest?.number ?? 0}) <span className={styles.properties}>{latest?.name}</span>
        </summary>
        {isOpen && (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls, so a keyboard must reach it.
          <div className={styles.log} tabIndex={0} role="region" aria-label="Events, newest first">
            <p>
              A preview sends nothing. This is where a visitor’s events would go. In this region, other
              companies get them{' '}
              {follows(region, 'cookie-consent')
                ? 'only once the visitor accepts cookies.'
                : 'unless the browser sends Global Privacy Control.'}
            </p>
            <ol>
              {events.map((event) => (
                <Row key={event.number} event={event} draft={draft} />
              ))}
            </ol>
          </div>
        )}
      </details>
    </aside>
  )
}
