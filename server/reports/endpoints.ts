import { z } from 'zod'
import { ApiError, isApiError } from '#core/api/errors.ts'
import type { SentResult } from '#core/api/report-routes.ts'
import { testTypes, type TestType } from '#core/model/test.ts'
import { ensureClaim } from '../accounts/claim.ts'
import { optionalBuyer } from '../accounts/sessions.ts'
import type { Api } from '../http/env.ts'
import { handle, type RequestFacts } from '../http/handle.ts'
import { definitionOf, findTest, testsOfType } from './live-tests.ts'
import { listReports, nameHolder, readReport } from './read-report.ts'
import { storeResult, type Sender } from './store-result.ts'

const unknownCustomer = () => new ApiError('accountNotFound', 'customer_guid names no customer.')

async function takeResult(
  { context, ip, host }: RequestFacts,
  type: TestType,
  sent: SentResult,
  sender: Sender,
) {
  await context.limits.consume('resultsByIp', ip)
  await context.limits.consume('resultsBySender', sender.claimId ?? sender.accountId)
  return { id: await storeResult(context, await findTest(context.content, type, sent, host), sent, sender) }
}

function testEndpoints(app: Api, type: TestType): void {
  handle(app, `GET /web/${type}-tests`, async ({ context, input, host }) =>
    (await testsOfType(context.content, type, input, host)).map(definitionOf),
  )

  handle(app, `POST /web/${type}-tests/report`, (request) =>
    takeResult(request, type, request.input, { accountId: request.buyer.account.id }),
  )

  handle(app, `POST /web/${type}-tests/alt-report`, async (request) => {
    const accountId = request.input.customer_guid
    if (!z.guid().safeParse(accountId).success) throw unknownCustomer()
    const isSignedIn = (await optionalBuyer(request.http))?.account.id === accountId
    const claimId = isSignedIn ? undefined : ensureClaim(request.http)
    return takeResult(request, type, request.input, { accountId, claimId }).catch((error: unknown) => {
      throw isApiError(error, 'userNotFound') ? unknownCustomer() : error
    })
  })
}

export function reportEndpoints(app: Api): void {
  for (const type of testTypes) testEndpoints(app, type)

  handle(app, 'GET /profile/tests/all', ({ context, buyer, input }) =>
    listReports(context, buyer.account, input.language),
  )

  handle(app, 'GET /profile/reports/:id', ({ context, buyer, input }) =>
    readReport(context, buyer.account, input.id, input.language),
  )

  handle(app, 'POST /profile/reports/:id/holder', async ({ context, buyer, input }) => {
    await context.limits.consume('writesByAccount', buyer.account.id)
    await nameHolder(context, buyer.account, input.id, input.name)
    return {}
  })
}
