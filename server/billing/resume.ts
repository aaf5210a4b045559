import { and, eq, gt, lte } from 'drizzle-orm'
import type { RouteInput, RouteOutput } from '#core/api/contract.ts'
import { ApiError } from '#core/api/errors.ts'
import { hashToken, randomToken } from '../accounts/secrets.ts'
import type { AppContext } from '../context.ts'
import { carryExposures } from '../experiments/exposures.ts'
import { queueMail } from '../mail/queue-mail.ts'
import { noteResumption } from '../tracking/hooks.ts'
import type { Shopper } from './shopper.ts'
import { withQuery } from './site-paths.ts'
import { resumeLinks } from './tables.ts'
import { copyTimers, describeTimers, readTimers } from './timers.ts'
import { hour, later } from './waits.ts'

export async function createResumeLink(
  context: AppContext,
  { funnel, visitorId }: Shopper,
  { path, product_id, email, send_mail, progress }: RouteInput<'POST /payments/resume-link'>,
): Promise<string> {
  if (send_mail && !email) throw new ApiError('validationFailed', 'email is required to mail the link.')
  const { funnelId, version, language } = funnel
  const hours = funnel.quiz.common.progressExpiryHours
  const token = randomToken()
  const link = withQuery(path, { resume: token })
  await context.db.transaction(async (tx) => {
    await tx.insert(resumeLinks).values({
      tokenHash: hashToken(token),
      visitorId,
      funnelId,
      version,
      language,
      productId: product_id,
      email,
      progress,
      expiresAt: later(context.clock.now(), hours * hour),
    })
    if (send_mail && email) {
      await queueMail(context, tx, {
        kind: 'resumeLink',
        to: email,
        language,
        values: { hours: String(hours) },
        link,
      })
    }
  })
  return link
}

/** A link can be opened again and again, since mail scanners follow links and it grants no access. */
export async function resume(
  context: AppContext,
  token: string,
  visitorId: string,
): Promise<RouteOutput<'POST /payments/resume'>> {
  const [link] = await context.db
    .select()
    .from(resumeLinks)
    .where(and(eq(resumeLinks.tokenHash, hashToken(token)), gt(resumeLinks.expiresAt, context.clock.now())))
  const funnel = link && (await context.content.funnelAt(link.version, link.language))
  if (!funnel) throw new ApiError('tokenIssue', 'This link has expired.')
  await copyTimers(context, { funnel, visitorId: link.visitorId ?? undefined }, visitorId)
  await carryExposures(context, link.visitorId, visitorId)
  await noteResumption(context, link.funnelId, link.visitorId, visitorId)
  const timers = await readTimers(context, { funnel, visitorId })
  return {
    visit: { visitor_id: visitorId, funnel: link.funnelId, version: link.version, language: link.language },
    timers: describeTimers(timers, context.clock.now()),
    product_id: link.productId,
    email: link.email,
    progress: link.progress,
  }
}

export async function deleteExpiredResumeLinks({ db, clock }: AppContext): Promise<void> {
  await db.delete(resumeLinks).where(lte(resumeLinks.expiresAt, clock.now()))
}
