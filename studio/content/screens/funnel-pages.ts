import { ProjectsIcon } from '@sanity/icons/Projects'
import { funnelPages } from '../../funnel-extras.ts'
import { FlowMapPage } from '../flow-map/flow-map-page.tsx'

export const pagesOfFunnel = (): typeof funnelPages => [
  { id: 'map', title: 'Flow map', icon: ProjectsIcon, component: FlowMapPage },
  ...funnelPages,
]
