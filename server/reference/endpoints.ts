import { compress } from 'hono/compress'
import type { Api } from '../http/env.ts'
import { handle } from '../http/handle.ts'
import { openApiDocument } from './openapi.ts'
import { pagePolicy, referencePage } from './page.ts'

/** Each is made on its first request, and then kept. */
export function referenceEndpoints(app: Api): void {
  let document: string | undefined
  let page: Promise<string> | undefined
  app.use('/api/openapi.json', compress())
  app.use('/api/reference', compress())

  handle(app, 'GET /openapi.json', ({ context, http }) => {
    document ??= JSON.stringify(openApiDocument(context.settings))
    return http.body(document, 200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-cache' })
  })

  handle(app, 'GET /reference', async ({ context, http }) => {
    page ??= referencePage(context.settings)
    return http.html(await page, 200, { 'Content-Security-Policy': pagePolicy, 'Cache-Control': 'no-cache' })
  })
}
