import { definePlugin } from 'sanity'

export const peoplePlugin = definePlugin({ name: 'people' })
