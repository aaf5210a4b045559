import { destinations } from '#core/api/hand-over-routes.ts'
import type { DueWork } from '../jobs/job.ts'
import { deliveryTo } from './deliver.ts'
import { accessWatch } from './watch-access.ts'

export const handOverWork: DueWork[] = [accessWatch, ...destinations.map(deliveryTo)]
