import { randomBytes } from 'node:crypto'
import { z } from 'zod'

export const idSchema = z
  .string()
  .regex(
    /^(?!.*\.\.)\w[\w.-]{0,127}$/,
    'An id has at most 128 letters, digits, dots, dashes and underscores, and starts with no dot or dash.',
  )

export const randomId = () => randomBytes(12).toString('hex')

export const isDraftId = (id: string) => id.startsWith('drafts.')
export const isPublishedId = (id: string) => !isDraftId(id) && !id.startsWith('versions.')
export const publishedIdOf = (id: string) => id.replace(/^(drafts|versions\.[^.]+)\./, '')
export const draftIdOf = (id: string) => `drafts.${publishedIdOf(id)}`

export const assetIdPattern = /^(image|file)-[0-9a-f]{40}-/
