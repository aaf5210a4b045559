const { demand, post, frame, wallet: walletButton } = window.standInKit
const withoutDecimals = ['jpy', 'krw']

function checked(options) {
  const { mode, amount, currency } = options
  demand(/^[a-z]{3}$/.test(currency), 'currency is lower case')
  demand(
    mode === 'setup' ? amount === undefined : Number.isInteger(amount) && amount > 0,
    'amount fits the mode',
  )
  return options
}

function createElements(given) {
  const group = { options: checked(given) }
  const total = () => {
    const { amount = 0, currency } = group.options
    return { total: withoutDecimals.includes(currency) ? amount : amount / 100, currency }
  }

  function create(type) {
    const listeners = {}
    let parts = []
    const confirmWallet = (wallet) => {
      group.wallet = wallet
      listeners.confirm({ expressPaymentType: `${wallet}_pay`, paymentFailed() {} })
    }
    const element = {
      on(event, listener) {
        listeners[event] = listener
        return element
      },
      mount(node) {
        if (type === 'payment')
          group.fields = frame(node, ({ event }) => event === 'ready' && listeners.ready?.())
        parts = group.fields
          ? [group.fields]
          : ['apple', 'google'].map((wallet) =>
              walletButton(node, wallet, total, () => confirmWallet(wallet)),
            )
      },
      destroy: () => parts.forEach((part) => part?.remove()),
    }
    return element
  }

  return {
    group,
    create,
    update: async (changes) => void (group.options = checked({ ...group.options, ...changes })),
    async submit() {
      group.isSubmitted = !group.fields || (await group.fields.ask('check'))
      return group.isSubmitted ? {} : { error: { type: 'validation_error' } }
    },
  }
}

window.Stripe = (key) => {
  const confirm =
    (prefix) =>
    async ({ elements: { group }, clientSecret, confirmParams }) => {
      demand(group.isSubmitted, 'elements.submit() comes before each confirmation')
      demand(
        clientSecret.startsWith(prefix) && URL.canParse(confirmParams.return_url),
        'a secret and a return_url',
      )
      group.isSubmitted = false
      const payment = { key, clientSecret, options: group.options }
      if (group.fields) return group.fields.ask('pay', payment)
      return post('/browser/pay', { ...payment, wallet: group.wallet, card: '4242424242424242' })
    }
  return { elements: createElements, confirmPayment: confirm('pi_'), confirmSetup: confirm('seti_') }
}
