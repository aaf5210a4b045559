import { TranslateIcon } from '@sanity/icons/Translate'
import { lazy } from 'react'
import { definePlugin } from 'sanity'

export const translationsPlugin = definePlugin({
  name: 'translations',
  tools: [
    {
      name: 'translations',
      title: 'Translations',
      icon: TranslateIcon,
      component: lazy(() => import('./translations-tool.tsx')),
    },
  ],
})
