import type { ProviderForms } from './provider.ts'
import { sandbox } from './sandbox.tsx'

export const providers: Record<string, ProviderForms | undefined> = { sandbox }
