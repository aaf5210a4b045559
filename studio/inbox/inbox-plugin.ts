import { InboxIcon } from '@sanity/icons/Inbox'
import { lazy } from 'react'
import { definePlugin } from 'sanity'

export const inboxPlugin = definePlugin({
  name: 'inbox',
  tools: [
    { name: 'inbox', title: 'Inbox', icon: InboxIcon, component: lazy(() => import('./inbox-tool.tsx')) },
  ],
})
