import { UsersIcon } from '@sanity/icons/Users'
import { lazy } from 'react'
import { definePlugin, type ConfigContext } from 'sanity'
import { hasRight } from '#core/staff/rights.ts'
import { PriceLock } from './price-lock.tsx'

const peopleTool = {
  name: 'people',
  title: 'People',
  icon: UsersIcon,
  component: lazy(() => import('./people-tool.tsx')),
}
const supportTools = ['customers', 'inbox']
const typesMadeWithAPrice = ['tariff', 'tariffSet', 'offer', 'region']

/** Only the embedded store knows our roles. A hosted one has Sanity's, and there everything is offered. */
const roleOf = ({ currentUser, projectId }: ConfigContext) =>
  projectId === 'local' ? (currentUser?.roles[0]?.name ?? '') : 'administrator'

/** The People tool, and a Studio that offers each role what the store and the API would let it do. */
export const peoplePlugin = definePlugin({
  name: 'people',
  tools(tools, context) {
    const role = roleOf(context)
    if (role === 'administrator') return [...tools, peopleTool]
    return tools.filter(({ name }) => hasRight(role, supportTools.includes(name) ? 'customers' : 'content'))
  },
  document: {
    newDocumentOptions: (options, context) =>
      hasRight(roleOf(context), 'prices')
        ? options
        : options.filter(({ templateId }) => !typesMadeWithAPrice.includes(templateId)),
  },
  form: { components: { field: PriceLock } },
})
