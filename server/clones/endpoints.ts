import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { cloneFunnel } from './clone-funnel.ts'

export function cloneEndpoints(app: Api): void {
  handle(app, 'POST /admin/clones', ({ context, input, staff }) => cloneFunnel(context, input, staff))
}
