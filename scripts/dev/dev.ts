import { serve } from '../cli/serve.ts'
import { startStudioDev } from './studio-dev.ts'

await serve(startStudioDev)
