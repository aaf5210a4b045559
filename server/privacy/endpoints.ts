import type { Api } from '../http/env.ts'

export function privacyEndpoints(_app: Api): void {}
