import { definePlugin } from 'sanity'

export const patchesPlugin = definePlugin({ name: 'patches' })
