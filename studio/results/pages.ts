import { lazy, type ComponentType } from 'react'
import { dimensions, type Dimension } from '#core/results/dimensions.ts'
import { AnswersPage } from './answers/answers-page.tsx'
import { BreakdownPage } from './breakdown/breakdown-page.tsx'
import { CohortsPage } from './cohorts/cohorts-page.tsx'
import { ExperimentsPage } from './experiments/experiments-page.tsx'
import { OverviewPage } from './overview/overview-page.tsx'
import { RegionsPage } from './regions/regions-page.tsx'
import { SpendPage } from './spend/spend-page.tsx'
import { StepsPage } from './steps/steps-page.tsx'
import type { RangeName } from './view/ranges.ts'

export interface ResultsPage {
  /** Its address is /results/<id>. */
  id: string
  title: string
  component: ComponentType
  /** The dates that it starts with. Without this it has no choice of dates. */
  range?: RangeName
  /** What it can be filtered by. A page without filters needs no traffic either. */
  filters?: readonly Dimension[]
}

const usual = { range: '30d', filters: dimensions } as const

export const pages: [ResultsPage, ...ResultsPage[]] = [
  { id: 'overview', title: 'Overview', component: OverviewPage, ...usual },
  { id: 'steps', title: 'Steps', component: StepsPage, ...usual },
  { id: 'answers', title: 'Answers', component: AnswersPage, ...usual },
  { id: 'breakdown', title: 'Breakdown', component: BreakdownPage, ...usual },
  { id: 'regions', title: 'Regions', component: RegionsPage, ...usual },
  { id: 'cohorts', title: 'Cohorts', component: CohortsPage, ...usual, range: 'all' },
  {
    id: 'experiments',
    title: 'Experiments',
    component: ExperimentsPage,
    // An arm can decide the others, and filtering by one of those would tilt the comparison.
    filters: ['device', 'source', 'campaign', 'adset', 'ad'],
  },
  { id: 'spend', title: 'Ad spend', component: SpendPage },
  { id: 'alerts', title: 'Alerts', component: lazy(() => import('../alerts/alerts-page.tsx')) },
]
