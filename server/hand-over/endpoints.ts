import type { Api } from '../http/env.ts'

export function handOverEndpoints(_app: Api): void {}
