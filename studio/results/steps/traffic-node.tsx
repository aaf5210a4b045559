import { styled } from 'styled-components'
import { count, percent, ratio, seconds } from '../parts/format.ts'
import { colours, tint } from '../parts/look.ts'

const Frame = styled.div`
  box-sizing: border-box;
  height: 100%;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  padding: 8px 10px 11px;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;
  > b {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-weight: 500;
    line-height: 15px;
  }
  p {
    display: flex;
    justify-content: space-between;
    white-space: nowrap;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
  }
`

export interface Traffic {
  views: number
  left?: number
  median_seconds?: number | null
}

/** The drop-off at which a screen is as red as it gets. */
const severe = 0.25

/** One screen of the flow map, with what happened there. */
export function TrafficNode({
  title,
  traffic,
  everyone,
}: {
  title: string
  traffic?: Traffic
  everyone: number
}) {
  const dropOff = traffic?.left === undefined ? null : ratio(traffic.left, traffic.views)
  const heat = tint(colours.bad, Math.min(1, (dropOff ?? 0) / severe) * 0.26)
  const background = [
    `linear-gradient(${colours.main} 0 0) bottom left / ${(100 * (traffic?.views ?? 0)) / everyone}% 3px no-repeat`,
    `linear-gradient(${heat} 0 0) var(--card-bg-color)`,
  ].join()
  return (
    <Frame
      role="group"
      aria-label={title}
      title={title}
      style={{ background, justifyContent: traffic ? undefined : 'center' }}
    >
      <b>{title}</b>
      {traffic && (
        <p>
          <span>
            <b>{count(traffic.views)}</b> saw
          </span>
          {dropOff !== null && (
            <span>
              <b>{percent(dropOff)}</b> left
            </span>
          )}
          {typeof traffic.median_seconds === 'number' && <span>{seconds(traffic.median_seconds)}</span>}
        </p>
      )}
    </Frame>
  )
}
