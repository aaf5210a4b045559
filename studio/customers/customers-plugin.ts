import { definePlugin } from 'sanity'

export const customersPlugin = definePlugin({ name: 'customers' })
