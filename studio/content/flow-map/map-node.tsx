import { useSchema } from 'sanity'
import { styled } from 'styled-components'
import type { Problem } from '#core/model/compiled.ts'
import { BesideLink } from '../screens/beside.tsx'
import { childOf } from '../screens/screen-child.ts'
import { marksOf } from '../screens/screen-marks.ts'
import { quizScreensOf, type Screen, type Screens } from '../screens/screens.ts'
import { Thumbnail } from '../screens/thumbnail.tsx'
import type { FlowNode } from './flow-graph.ts'

const Frame = styled.div`
  height: 100%;
  a {
    box-sizing: border-box;
    height: 100%;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 8px;
    border: 1px solid var(--card-border-color);
    border-radius: 8px;
    color: var(--card-fg-color);
    background: var(--card-bg-color);
    text-decoration: none;
  }
  a:hover,
  a:focus-visible,
  a[aria-current='true'] {
    outline: 2px solid var(--card-focus-ring-color);
    outline-offset: -1px;
  }
  &[data-broken='true'] a {
    border-color: var(--card-badge-critical-dot-color);
  }
  b,
  small {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  b {
    -webkit-line-clamp: 2;
    font-weight: 500;
    line-height: 15px;
  }
  small {
    -webkit-line-clamp: 1;
    font-size: 11px;
    color: var(--card-muted-fg-color);
  }
  &[data-broken='true'] small {
    color: var(--card-badge-critical-fg-color);
  }
`

/** The screen that a node stands for. A test's question is a part of its test. */
export function screenFinder(screens: Screens): (node: FlowNode) => Screen | undefined {
  const steps = new Map(
    quizScreensOf(screens).flatMap((screen): [string | undefined, Screen][] =>
      screen.documentType === 'test'
        ? screen.entry
            .list('steps')
            .map((each) => [each.string('id'), { ...screen, path: each.path, role: 'Test question' }])
        : [[screen.entry.string('stepId'), screen]],
    ),
  )
  const pageAt = (field: string) =>
    screens.sale.find(({ documentId }) => documentId === screens.funnel.object(field).string('_ref'))
  return (node) => {
    if (node.kind === 'step') return steps.get(node.step.id)
    if (node.kind === 'offer')
      return screens.offers.find(({ entry }) => entry.string('offerId') === node.offerId)
    if (node.kind === 'landing') return screens.landing
    if (node.kind === 'checkout') return screens.sale.find(({ path }) => path === 'checkout')
    return pageAt(node.kind === 'paywall' ? 'paywall' : 'discountPage')
  }
}

export function MapNode({ node, screen, problems }: { node: FlowNode; screen: Screen; problems: Problem[] }) {
  const { documentType: type, role, picture } = screen
  const kind = useSchema().get(type)?.title
  const fault = marksOf(screen, problems).find(({ tone }) => tone === 'critical')
  const title = node.kind === 'step' ? node.title : screen.title
  return (
    <Frame data-broken={fault !== undefined} title={fault?.detail ?? title}>
      <BesideLink child={childOf(screen)}>
        <Thumbnail type={type} picture={picture} />
        <span>
          <b>{title}</b>
          <small>{[fault?.text, role ?? kind].filter(Boolean).join(' · ')}</small>
        </span>
      </BesideLink>
    </Frame>
  )
}
