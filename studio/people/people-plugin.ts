import { UsersIcon } from '@sanity/icons/Users'
import { lazy } from 'react'
import { definePlugin } from 'sanity'
import { hasRight, type Right } from '#core/staff/rights.ts'
import { sanityProject, staffRole } from '../store/connection.ts'
import { PriceLock } from './price-lock.tsx'

const peopleTool = {
  name: 'people',
  title: 'People',
  icon: UsersIcon,
  component: lazy(() => import('./people-tool.tsx')),
}
/** Any other tool needs the right to work on content. */
const toolRights: Record<string, Right> = { customers: 'customers', inbox: 'customers', results: 'results' }
const typesMadeWithAPrice = ['tariff', 'tariffSet', 'offer', 'region']

/** The People tool, and a Studio that offers each role what the store and the API would let it do. */
export const peoplePlugin = definePlugin({
  name: 'people',
  tools(tools) {
    const role = staffRole()
    if (role === 'administrator') return [...tools, peopleTool]
    return tools.filter(({ name }) => hasRight(role, toolRights[name] ?? 'content'))
  },
  document: {
    // In hosted Sanity, its own roles decide what may be edited.
    newDocumentOptions: (options) =>
      sanityProject() || hasRight(staffRole(), 'prices')
        ? options
        : options.filter(({ templateId }) => !typesMadeWithAPrice.includes(templateId)),
  },
  form: { components: { field: PriceLock } },
})
