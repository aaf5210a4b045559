import { Graph, layout } from '@dagrejs/dagre'
import type { FlowEdge, FlowNode, FlowSection } from './flow-graph.ts'

interface Point {
  x: number
  y: number
}

export interface Frame {
  left: number
  top: number
  width: number
  height: number
}

export interface SectionLayout {
  width: number
  height: number
  nodes: { node: FlowNode; frame: Frame }[]
  edges: { edge: FlowEdge; line: string; labelFrame?: Frame }[]
}

function sizeOf({ kind }: FlowNode, nodeHeight: number) {
  if (kind === 'fork') return { width: 12, height: 12 }
  return kind === 'onward' ? { width: 160, height: 22 } : { width: 216, height: nodeHeight }
}

/** An estimate, since dagre needs it before the text is drawn. The label clips whatever is beyond four lines. */
function labelSize(label: string) {
  const [characterWidth, lineLength] = [6.2, 22]
  const lines = Math.min(4, Math.ceil(label.length / lineLength + (label.length > lineLength ? 0.3 : 0)))
  return { width: Math.min(label.length, lineLength) * characterWidth + 18, height: lines * 14 + 6 }
}

const frameAround = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Point & Frame>): Frame => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
})

/** Rounds each corner that dagre gives. */
function lineThrough(points: Point[]): string {
  const at = ({ x, y }: Point) => `${x} ${y}`
  return points
    .map((point, index) => {
      const next = points[index + 1]
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${at(point)}`
      return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`
    })
    .join('')
}

export function layOut({ nodes, edges }: FlowSection, nodeHeight: number): SectionLayout {
  const graph = new Graph()
  graph.setGraph({ ranksep: 24, nodesep: 20, edgesep: 16, marginx: 12, marginy: 6 })
  for (const node of nodes) graph.setNode(node.id, sizeOf(node, nodeHeight))
  for (const { from, to, label } of edges)
    graph.setEdge(from, to, label ? { ...labelSize(label), labelpos: 'c' } : {})
  layout(graph)
  const { width = 0, height = 0 } = graph.graph()
  return {
    width,
    height,
    nodes: nodes.map((node) => ({ node, frame: frameAround(graph.node(node.id)) })),
    edges: edges.map((edge) => {
      const placed = graph.edge(edge.from, edge.to)
      return {
        edge,
        line: lineThrough(placed.points ?? []),
        labelFrame: edge.label ? frameAround(placed) : undefined,
      }
    }),
  }
}
