import type { DueWork } from '../jobs/job.ts'

export const publishingWork: DueWork[] = []
