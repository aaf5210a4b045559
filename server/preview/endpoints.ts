import type { Api } from '../http/env.ts'

export function previewEndpoints(_app: Api): void {}
