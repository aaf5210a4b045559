import { definePlugin } from 'sanity'

export const inboxPlugin = definePlugin({ name: 'inbox' })
