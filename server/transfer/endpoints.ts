import type { Api } from '../http/env.ts'

export function transferEndpoints(_app: Api): void {}
