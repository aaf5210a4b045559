import { copyFonts } from '../build/copy-fonts.ts'
import { serve } from '../cli/serve.ts'
import { startStudioDev } from './studio-dev.ts'

await copyFonts()
await serve(startStudioDev)
