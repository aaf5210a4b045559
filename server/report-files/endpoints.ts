import { ApiError } from '#core/api/errors.ts'
import type { FileRequest } from '#core/api/report-file-routes.ts'
import { testTypes, type TestType } from '#core/model/test.ts'
import { reportFileName } from '#core/reports/file-name.ts'
import type { Account } from '../accounts/accounts.ts'
import type { Api } from '../http/env.ts'
import { handle, type RequestFacts } from '../http/handle.ts'
import { fileResponse } from '../media/file-response.ts'
import { readReport } from '../reports/read-report.ts'
import { checkFileExists, renderFile } from './render-file.ts'
import { issueTicket, redeemTicket } from './tickets.ts'

/** Without a `type` it answers a file link, whose PDF is shown in place: an app on iOS can show one, but not save it. */
async function sendFile(request: RequestFacts, account: Account, file: FileRequest, type?: TestType) {
  const report = await readReport(request.context, account, file.id, file.language)
  if (type && report.type !== type) {
    throw new ApiError('accountNotFound', `This report is of the type ${report.type}, not ${type}.`)
  }
  const bytes = await renderFile(request, account, report, file)
  return fileResponse(
    { contentType: 'application/pdf', bytes },
    {
      'cache-control': 'private, no-store',
      'content-disposition': `${type ? 'attachment' : 'inline'}; filename="${reportFileName(file.kind, report)}"`,
    },
  )
}

export function reportFileEndpoints(app: Api): void {
  for (const type of testTypes) {
    handle(app, `GET /web/${type}-tests/report/:id/pdf`, (request) =>
      sendFile(request, request.buyer.account, { ...request.input, kind: 'report' }, type),
    )
  }

  handle(app, 'GET /web/iq-tests/certificate/:id/pdf', (request) =>
    sendFile(request, request.buyer.account, { ...request.input, kind: 'certificate' }, 'iq'),
  )

  handle(app, 'POST /profile/reports/:id/file-link', async ({ context, buyer, input }) => {
    checkFileExists(await readReport(context, buyer.account, input.id), input.kind)
    return { path: `/api/web/report-file?ticket=${issueTicket(context, buyer.sessionId, input)}` }
  })

  handle(app, 'GET /web/report-file', async (request) => {
    const { account, file } = await redeemTicket(request.context, request.input.ticket)
    return sendFile(request, account, file)
  })
}
