import { UserIcon } from '@sanity/icons/User'
import { lazy } from 'react'
import { definePlugin } from 'sanity'
import { route } from 'sanity/router'

export const customersPlugin = definePlugin({
  name: 'customers',
  tools: [
    {
      name: 'customers',
      title: 'Customers',
      icon: UserIcon,
      router: route.create('/', [route.create('/:customerId')]),
      component: lazy(() => import('./customers-tool.tsx')),
    },
  ],
})
