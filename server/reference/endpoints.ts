import type { Api } from '../http/env.ts'

export function referenceEndpoints(_app: Api): void {}
