import { trackers } from '#core/tracking/tracker-names.ts'
import type { DueWork } from '../jobs/job.ts'
import { conversionsTo } from './conversions/deliver.ts'
import { trackingRetention } from './retention.ts'

export const trackingWork: DueWork[] = [...trackers.map(conversionsTo), trackingRetention]
