import { healthAnswerExpiry } from '../accounts/health-retention.ts'
import { expirySweep } from '../accounts/sweep.ts'
import { noticeDelivery } from '../alerts/deliver-notices.ts'
import { alertWatch } from '../alerts/watch.ts'
import { billingWork } from '../billing/due-work.ts'
import { sandboxLateSettlement } from '../billing/providers/sandbox/late-settlement.ts'
import { handOverWork } from '../hand-over/due-work.ts'
import { deliverMailJob, mailDelivery } from '../mail/deliver.ts'
import { publishingWork } from '../publishing/due-work.ts'
import { reminderWork } from '../reminders/due-work.ts'
import { trackingWork } from '../tracking/due-work.ts'
import type { Registry } from './job.ts'

/** Each domain adds a line. Of work due at the same instant, the earlier line runs first. */
export const registry: Registry = {
  jobs: [deliverMailJob],
  dueWork: [
    mailDelivery,
    sandboxLateSettlement,
    ...billingWork,
    ...reminderWork,
    ...handOverWork,
    ...publishingWork,
    expirySweep,
    healthAnswerExpiry,
    ...trackingWork,
    alertWatch,
    noticeDelivery,
  ],
}
