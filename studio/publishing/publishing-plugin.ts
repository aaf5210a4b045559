import { definePlugin } from 'sanity'

export const publishingPlugin = definePlugin({ name: 'publishing' })
