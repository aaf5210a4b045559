import type { DueWork } from '../jobs/job.ts'

export const reminderWork: DueWork[] = []
