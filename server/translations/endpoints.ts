import type { Api } from '../http/env.ts'

export function translationEndpoints(_app: Api): void {}
