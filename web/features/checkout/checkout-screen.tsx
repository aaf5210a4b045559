import { useEffect, useEffectEvent } from 'react'
import { flowPath } from '#core/addresses.ts'
import type { SalePart } from '#core/model/sale.ts'
import { api } from '#web/shared/api.ts'
import { CopyText } from '#web/shared/copy-text.tsx'
import { closeIcon, Icon, lockIcon } from '#web/shared/icon.tsx'
import { ItemList } from '#web/shared/item-list.tsx'
import { MuiTheme } from '#web/shared/mui-theme.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { PaymentNotice } from '#web/shared/payment/payment-notice.tsx'
import { BeingConfirmed, CheckoutNotices } from './checkout-notices.tsx'
import { EmailField } from './email-field.tsx'
import { OrderSummary } from './order-summary.tsx'
import { claimSession, orderWithForm, orderWithRedirect, type OrderDetails } from './orders.ts'
import { OtherBrowser } from './other-browser.tsx'
import { PaymentMethods } from './payment-methods.tsx'
import { providers } from './providers/registry.ts'
import { useEmailDraft } from './use-email-draft.ts'
import { usePayment, type PaymentEvents } from './use-payment.ts'
import styles from './checkout.module.css'

interface Props extends Pick<PaymentEvents, 'sentOrderId' | 'onSent' | 'onPaid' | 'onPriceRefused'> {
  sale: SalePart
  details: OrderDetails
  hasPriceChanged: boolean
  changeEmail(email: string): Promise<void>
  savedProgress(): string
  onClose(): void
  track(event: string, properties?: Record<string, string>): void
}

function survivesLeavingThePage(): boolean {
  try {
    localStorage.setItem('probe', '1')
    localStorage.removeItem('probe')
    return true
  } catch {
    return false
  }
}

export default function CheckoutScreen(props: Props) {
  const { sale, details, track } = props
  const { tariff, visit } = details
  const t = useT()
  const page = usePage()
  const draft = useEmailDraft(details.email, props.changeEmail)
  const provider = page.mode === 'sandbox' ? 'sandbox' : sale.checkout.provider
  const forms = providers[provider]
  const path = page.href(flowPath(visit.funnel, { screen: 'checkout' }))
  const benefits = sale.paywall.sections.find((section) => section.type === 'benefits')

  const payment = usePayment({
    ...props,
    onProblem: (problem) =>
      track('checkout_error_view', { error: problem.kind === 'declined' ? problem.code : problem.kind }),
    async onPaid(order) {
      const status = await claimSession({
        email: details.email,
        order_id: order?.order_id,
        client_id: visit.visitor_id,
      })
      if (order && (status === undefined || status === 'not_paid')) {
        track('auth_after_payment_error', { error: status ? 'Payment not processed' : 'Missing credentials' })
      }
      await props.onPaid(order)
    },
  })
  const isBusy = payment.phase !== 'idle'

  const reportMissingForm = useEffectEvent(() => track('payment_option_loading_fail', { provider }))
  useEffect(() => {
    if (!forms) reportMissingForm()
  }, [forms])

  /** Orders for the address in the field, which may be newer than `details`. */
  async function withAddress<Order>(place: (details: OrderDetails) => Promise<Order>) {
    if (payment.problem) track('checkout_error_retry_tap')
    const email = await draft.confirm()
    if (!email) return undefined
    return place(
      email === details.email ? details : { ...details, email, customer: undefined, isSignedIn: false },
    )
  }

  const resumeLink = (email: string, sendMail: boolean) =>
    api('POST /payments/resume-link', {
      visit,
      path,
      email,
      product_id: tariff.productId,
      send_mail: sendMail,
      progress: props.savedProgress(),
    })

  async function linkForOtherBrowser(sendMail: boolean) {
    const email = await draft.confirm()
    return email ? { email, ...(await resumeLink(email, sendMail)) } : undefined
  }

  /** Where storage is blocked the page forgets everything on the way to PayPal, so it returns by a resume link. */
  async function orderByPaypal(current: OrderDetails) {
    const query = survivesLeavingThePage() ? '' : new URL((await resumeLink(current.email, false)).url).search
    return orderWithRedirect(current, path + query)
  }

  return (
    <MuiTheme>
      <div className={styles.checkout}>
        <div className={styles.order}>
          <div className={styles.top}>
            <h1>
              <CopyText copy={sale.checkout.headline} />
            </h1>
            {!props.sentOrderId && (
              <button
                type="button"
                data-action="back"
                aria-label={t('checkout.close')}
                onClick={props.onClose}
              >
                <Icon path={closeIcon} size={20} />
              </button>
            )}
          </div>
          <OrderSummary tariff={tariff} />
          {benefits && (
            <div className={styles.benefits}>
              <ItemList items={benefits.items} />
            </div>
          )}
        </div>
        <div className={styles.payment}>
          {payment.phase === 'confirming' && <BeingConfirmed email={details.email} />}
          <div className={styles.stack} hidden={payment.phase === 'confirming'}>
            <EmailField draft={draft} isLocked={isBusy} />
            {forms ? (
              <PaymentMethods
                layout={sale.checkout.layout}
                forms={forms}
                tariff={tariff}
                email={draft.text}
                busy={isBusy}
                notice={
                  <CheckoutNotices
                    problem={payment.problem}
                    hasPriceChanged={props.hasPriceChanged}
                    price={tariff.price.dueNow}
                  />
                }
                onPay={(method, send) =>
                  payment.pay(method, () => withAddress((current) => orderWithForm(current, method)), send)
                }
                onSwitch={payment.dismissProblem}
                onPaypal={() => payment.payElsewhere(() => withAddress(orderByPaypal))}
              />
            ) : (
              <PaymentNotice
                tone="error"
                title={t('checkout.formFailedTitle')}
                text={t('checkout.formFailedText')}
              />
            )}
            <p className={styles.secure}>
              <Icon path={lockIcon} size={16} />
              <span>{t('checkout.secure')}</span>
            </p>
            <OtherBrowser makeLink={linkForOtherBrowser} />
          </div>
          <span role="status" className="visually-hidden">
            {payment.phase === 'paying' ? t('checkout.paying') : ''}
          </span>
        </div>
      </div>
    </MuiTheme>
  )
}
