const { demand, post, frame, wallet: walletButton } = window.standInKit
let parts = []

window.PaymentFormSdk = {
  destroy() {
    for (const part of parts) part?.remove()
    parts = []
  },

  init({ merchantData, iframeParams, formParams, applePayButtonParams, googlePayButtonParams }) {
    demand(parts.length === 0, 'a form must be destroyed before the next')
    let listeners = {}
    let fields
    const own = (parts = [undefined])
    const emit = (type, data) => listeners[type]?.({ data: { type, ...data } })
    const container = ({ containerId }) =>
      document.getElementById(containerId) ?? demand(false, `no #${containerId}`)

    async function pay(entity, send) {
      emit('submit', { entity })
      const { order, error } = await send()
      emit(error ? 'fail' : 'success', { entity, order, code: error?.code })
    }

    function onFrameEvent({ event, isValid }) {
      if (event === 'ready') emit('mounted', { entity: 'form' })
      else if (event === 'challenge') emit('verify')
      else emit('interaction', { target: { interaction: event }, cardForm: { isValid } })
    }

    function draw(answer) {
      if (parts !== own) return
      if (answer.error) return emit('error', { value: { name: 'InitPaymentError' }, details: answer.error })
      if (formParams.enabled) parts.push((fields = frame(container(iframeParams), onFrameEvent)))
      for (const [wallet, params] of Object.entries({
        apple: applePayButtonParams,
        google: googlePayButtonParams,
      })) {
        const send = () => post('/browser/pay', { merchantData, wallet, card: '4532456618142692' })
        if (params.enabled)
          parts.push(
            walletButton(
              container(params),
              wallet,
              () => answer,
              () => pay(`${wallet}btn`, send),
            ),
          )
      }
    }
    void post('/browser/open', merchantData).then(draw)

    return {
      on: (type, listener) => (listeners[type] = listener),
      unsubscribeAll: () => (listeners = {}),
      async submit() {
        if (await fields.ask('check')) await pay('form', () => fields.ask('pay', { merchantData }))
      },
    }
  },
}
