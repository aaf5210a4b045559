import { PublishIcon } from '@sanity/icons/Publish'
import { lazy } from 'react'
import { definePlugin } from 'sanity'
import { checkedPublish } from './checked-publish.tsx'
import { NavbarWithWaiting } from './waiting-bar.tsx'

export const publishingPlugin = definePlugin({
  name: 'publishing',
  tools: [
    {
      name: 'publishing',
      title: 'Publishing',
      icon: PublishIcon,
      component: lazy(() => import('./publishing-tool.tsx')),
    },
  ],
  studio: { components: { navbar: NavbarWithWaiting } },
  document: {
    actions: (actions) => actions.map((each) => (each.action === 'publish' ? checkedPublish(each) : each)),
  },
})
