import { useId, useMemo, type ReactNode } from 'react'
import { styled } from 'styled-components'
import type { Parts } from '#core/model/compiled.ts'
import { flowSectionsOf, type FlowEdge, type FlowNode } from './flow-graph.ts'
import { layOut } from './flow-layout.ts'

const Columns = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: 12px;
  font:
    12px/16px Inter,
    system-ui,
    sans-serif;
  section {
    border-radius: 10px;
    padding-bottom: 6px;
    background: var(--card-muted-bg-color);
  }
  h2 {
    margin: 0;
    padding: 12px 14px 6px;
    font: inherit;
    font-weight: 600;
    contain: inline-size;
  }
  [data-canvas] {
    position: relative;
    > * {
      position: absolute;
      box-sizing: border-box;
    }
  }
  [data-label],
  [data-kind='onward'] {
    overflow: hidden;
    padding: 3px 6px;
    border-radius: 10px;
    font-size: 11px;
    line-height: 14px;
    text-align: center;
  }
  [data-label] {
    color: var(--card-badge-primary-fg-color);
    background: var(--card-badge-primary-bg-color);
  }
  [data-kind='onward'] {
    color: var(--card-muted-fg-color);
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  [data-kind='fork'] {
    rotate: 45deg;
    background: var(--card-muted-fg-color);
  }
`

interface FlowMapProps {
  parts: Pick<Parts, 'quiz' | 'sale'>
  /** Fills a screen's box, which is 216 pixels wide. */
  renderScreen: (node: FlowNode) => ReactNode
  screenHeight?: number
  /** Goes before the label of a branch. */
  noteOn?: (edge: FlowEdge) => string | undefined
}

/** A compiled funnel's screens and the ways between them, in columns that read from left to right. */
export function FlowMap({ parts, renderScreen, screenHeight = 54, noteOn }: FlowMapProps) {
  const arrow = useId()
  const sections = useMemo(
    () =>
      flowSectionsOf(parts).map((section) => {
        const edges = section.edges.map((edge) => {
          const note = edge.label && noteOn?.(edge)
          return note ? { ...edge, label: `${note} · ${edge.label}` } : edge
        })
        return { title: section.title, ...layOut({ ...section, edges }, screenHeight) }
      }),
    [parts, screenHeight, noteOn],
  )
  const contentOf = (node: FlowNode) =>
    node.kind === 'onward' ? `On to ${node.title}` : node.kind !== 'fork' && renderScreen(node)

  return (
    <Columns data-testid="flow-map">
      {sections.map(({ title, width, height, nodes, edges }, index) => (
        <section key={index}>
          <h2>
            {index + 1}. {title}
          </h2>
          <div data-canvas="" style={{ width, height }}>
            <svg aria-hidden width={width} height={height} fill="none" stroke="var(--card-icon-color)">
              <marker id={arrow + index} markerWidth={8} markerHeight={8} refX={6} refY={4} orient="auto">
                <path d="m2 1 4 3-4 3" />
              </marker>
              {edges.map(({ edge, line }) => (
                <path key={`${edge.from} ${edge.to}`} d={line} markerEnd={`url(#${arrow + index})`} />
              ))}
            </svg>
            {nodes.map(({ node, frame }) => [
              <div key={node.id} data-kind={node.kind} style={frame}>
                {contentOf(node)}
              </div>,
              ...edges
                .filter(({ edge }) => edge.from === node.id && edge.label)
                .map(({ edge, labelFrame }) => (
                  <div key={`to ${edge.to}`} data-label="" title={edge.label} style={labelFrame}>
                    {edge.label}
                  </div>
                )),
            ])}
          </div>
        </section>
      ))}
    </Columns>
  )
}
