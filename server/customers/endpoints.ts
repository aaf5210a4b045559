import type { Api } from '../http/env.ts'

export function customerEndpoints(_app: Api): void {}
