import type { SendOutcome } from '#web/shared/payment/attempt.ts'
import type { PaypalButtonProps } from './provider.ts'

/** The part of PayPal's script that we use. */
export interface PaypalSdk {
  Buttons(options: object): { render(node: HTMLElement): Promise<void>; close(): Promise<void> }
}

interface Try {
  /** How PayPal's window ended. It can do so before the order is placed. */
  ended: Promise<'approved' | 'closed' | 'failed'>
  end(how: 'approved' | 'closed' | 'failed'): void
}

/** The button's callbacks. Whatever keeps PayPal's window from working sends the whole page there instead. */
export function popupCallbacks(latest: { current: Pick<PaypalButtonProps, 'submit' | 'redirect'> }) {
  let current: Try | undefined
  let isTapped = false

  const placeOrder = () =>
    new Promise<string>((giveToken, refuse) => {
      let end: Try['end'] = () => {}
      const ended = new Promise<Awaited<Try['ended']>>((resolve) => (end = resolve))
      current = { ended, end }
      const tried = latest.current.submit(async ({ form, payment_url }): Promise<SendOutcome> => {
        giveToken(form.data.token ?? '')
        const how = await ended
        if (how === 'failed') return { redirectUrl: payment_url }
        return how === 'closed' ? { stopped: 'byBuyer' } : {}
      })
      // The checkout has said why. This only closes the window.
      void tried.then(() => refuse(new Error('No order was placed.')))
    })

  return {
    placeOrder,
    onClick() {
      current = undefined
      isTapped = true
    },
    onApprove: async () => current?.end('approved'),
    onCancel: () => current?.end('closed'),
    onError() {
      if (current) current.end('failed')
      else if (isTapped) latest.current.redirect()
    },
  }
}
