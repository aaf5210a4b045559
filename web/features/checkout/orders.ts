import { isApiError } from '#core/api/errors.ts'
import type { Visit } from '#core/api/visit.ts'
import type { Tariff } from '#core/model/sale.ts'
import { toMajorUnits } from '#core/money.ts'
import { api } from '#web/shared/api.ts'
import type { FormMethod } from '#web/shared/payment/provider-form.ts'
import { wait } from '#web/shared/retry.ts'

export interface OrderDetails {
  visit: Visit
  funnelType: string
  tariff: Tariff
  email: string
  customer: { customer_id: string; customer_guid: string } | undefined
  /** This browser is signed in to the account of `email`. */
  isSignedIn: boolean
}

const fieldsOf = ({ visit, funnelType, tariff, email, customer }: OrderDetails) => ({
  visit,
  funnel_link: location.host.includes('localhost') ? undefined : `${location.host}/flow/${visit.funnel}`,
  funnel_type: funnelType,
  product_id: tariff.productId,
  price: toMajorUnits(tariff.phases[0].amount, tariff.currencyCode),
  disclosure: tariff.disclosure,
  description: tariff.name,
  email,
  ...customer,
})

/** A session that has lapsed must not stand between a buyer and paying. */
async function signedInOrNot<Order>(
  { isSignedIn }: OrderDetails,
  signedIn: () => Promise<Order>,
  anonymous: () => Promise<Order>,
): Promise<Order> {
  try {
    if (isSignedIn) return await signedIn()
  } catch (error) {
    if (!isApiError(error, 'sessionIssue')) throw error
  }
  return anonymous()
}

export function orderWithForm(details: OrderDetails, method: FormMethod) {
  const fields = { ...fieldsOf(details), payment_method: method }
  return signedInOrNot(
    details,
    () => api('POST /payments/subs', fields),
    () => api('POST /payments/no-auth/subs', fields),
  )
}

export function orderWithRedirect(details: OrderDetails, returnPath: string) {
  const fields = { ...fieldsOf(details), return_path: returnPath }
  return signedInOrNot(
    details,
    () => api('POST /payments/alternative/init', fields),
    () => api('POST /payments/no-auth/alternative/init', fields),
  )
}

const sessionRetries = 3
const sessionRetryMs = 2000

/** Signs in after paying. Undefined when the server never answered. */
export async function claimSession(fields: { email: string; order_id?: string; client_id: string }) {
  for (let retry = 0; ; retry++) {
    const answer = await api('GET /payments/no-auth/get-session', fields).catch(() => undefined)
    if ((answer && answer.status !== 'not_paid') || retry === sessionRetries) return answer?.status
    await wait(sessionRetryMs)
  }
}
