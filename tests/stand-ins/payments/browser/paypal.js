const { demand, button, source } = window.standInKit
demand(source.searchParams.get('client-id') && source.searchParams.get('currency'), 'client-id and currency')

window.paypal = {
  Buttons({ createOrder, createVaultSetupToken, onClick, onApprove, onCancel, onError }) {
    demand(!createOrder !== !createVaultSetupToken, 'either an order or a setup token')
    let drawn

    // As the real one does, it opens its window on the tap and asks for the order meanwhile.
    async function pay() {
      onClick?.()
      const popup = window.open('about:blank', '_blank', 'popup')
      if (!popup) return onError(new Error('Can not open popup window - blocked'))
      try {
        const token = await (createOrder ?? createVaultSetupToken)()
        popup.location = `${source.origin}/browser/approve?token=${token}&popup=1`
        const { isApproved } = await new Promise((resolve) =>
          addEventListener('message', (message) => message.source === popup && resolve(message.data)),
        )
        await (isApproved ? onApprove : onCancel)({ orderID: token })
      } catch (error) {
        onError(error)
      }
      popup.close()
    }

    return {
      render: async (node) =>
        void (drawn = button(node, 'PayPal Subscribe', 'background:#ffc439;color:#001c64', pay)),
      close: async () => drawn?.remove(),
    }
  },
}
