import type { Api } from '../http/env.ts'

export function publishingEndpoints(_app: Api): void {}
