import { ApiError } from '#core/api/errors.ts'
import { timeText } from '#core/customers/wording.ts'
import { regionForCountry } from '#core/regions.ts'
import type { AppContext } from '../context.ts'
import { fillLegalText } from '../legal/fill-legal-text.ts'
import { fileResponse } from '../media/file-response.ts'
import { letterheadFor } from '../pdf/letterhead.ts'
import { BusyError } from '../platform/work-queue.ts'
import { agreementRecord } from './agreement-record.ts'

/** Made afresh each time, so that no copy outlives an erased account. */
export async function agreementPdf(
  context: AppContext,
  accountId: string,
  orderId: string,
): Promise<Response> {
  const { agreement, record } = await agreementRecord(context, accountId, orderId)
  const { terms } = agreement
  const { publicUrl, mode } = context.settings
  const live = context.content.site(terms.language)
  const region = { ...regionForCountry(live.site.regions, terms.country ?? undefined), ...terms }
  const brand = { ...live.site.brand, ...agreement.brand }
  const legalTexts = agreement.legalTexts
    .filter(({ kind }) => kind !== 'privacy')
    .map((text) => ({
      ...fillLegalText(text, brand, region, publicUrl),
      file: text.file && publicUrl + text.file,
    }))
  const madeAt = `Made from the seller’s records on ${timeText(context.clock.now())}.`
  const note = mode === 'sandbox' ? `${madeAt} Test mode: no real money was involved.` : madeAt
  try {
    const letterhead = await letterheadFor(live, region, context)
    const bytes = await context.pdfs.render('agreement', { letterhead, record, note, legalTexts })
    return fileResponse(
      { contentType: 'application/pdf', bytes },
      {
        'cache-control': 'no-store',
        'content-disposition': `attachment; filename="agreement-${agreement.orderId}.pdf"`,
      },
    )
  } catch (error) {
    throw error instanceof BusyError ? new ApiError('throttled', error.message, 5) : error
  }
}
