import { eq } from 'drizzle-orm'
import type { AppContext } from '../context.ts'
import { installation } from '../platform/tables.ts'

const name = 'alert-recipients'

/** Stands among the addresses for ALERT_WEBHOOK_URL. */
export const webhookRecipient = 'webhook'

export async function readAddresses({ db }: AppContext): Promise<string[]> {
  const [row] = await db.select().from(installation).where(eq(installation.name, name))
  return row ? (JSON.parse(row.value) as string[]) : []
}

export async function saveAddresses({ db }: AppContext, addresses: string[]): Promise<string[]> {
  const distinct = [...new Set(addresses)]
  const value = JSON.stringify(distinct)
  await db
    .insert(installation)
    .values({ name, value })
    .onConflictDoUpdate({ target: installation.name, set: { value } })
  return distinct
}

export const allRecipients = async (context: AppContext): Promise<string[]> => [
  ...(await readAddresses(context)),
  ...(context.settings.tracking.alertWebhook ? [webhookRecipient] : []),
]
