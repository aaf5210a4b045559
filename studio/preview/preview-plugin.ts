import { definePlugin } from 'sanity'

export const previewPlugin = definePlugin({ name: 'preview' })
