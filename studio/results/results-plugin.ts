import { BarChartIcon } from '@sanity/icons/BarChart'
import { lazy } from 'react'
import { definePlugin } from 'sanity'
import { route } from 'sanity/router'

export const resultsPlugin = definePlugin({
  name: 'results',
  tools: [
    {
      name: 'results',
      title: 'Results',
      icon: BarChartIcon,
      // Plain `?source=tiktok` rather than `?results[source]=tiktok`, since people pass these links around.
      router: route.create('/', { __unsafe_disableScopedSearchParams: true }, [route.create('/:page')]),
      component: lazy(() => import('./results-tool.tsx')),
    },
  ],
})
