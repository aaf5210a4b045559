// Served in front of each provider's stand-in script.

const source = new URL(document.currentScript.src)
const element = (tag, fields) => Object.assign(document.createElement(tag), fields)

const kit = {
  source,

  /** The real scripts throw on what their manuals forbid, and a test fails on any uncaught error. */
  demand(isKept, what) {
    if (!isKept) throw new Error(`The page broke the provider's contract: ${what}`)
  },

  async post(path, body) {
    return (await fetch(source.origin + path, { method: 'POST', body: JSON.stringify(body) })).json()
  },

  button(container, label, colors, onclick) {
    const style = `display:block;width:100%;height:55px;border:0;border-radius:12px;font-weight:700;${colors}`
    return container.appendChild(element('button', { type: 'button', textContent: label, style, onclick }))
  },

  /** The card's fields, on the provider's own origin. */
  frame(container, onEvent) {
    const src = `${source.origin}/browser/frame`
    const frame = container.appendChild(
      element('iframe', { src, title: 'Card details', width: '100%', height: 140 }),
    )
    addEventListener('message', (message) => message.source === frame.contentWindow && onEvent(message.data))
    const ask = (name, given) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = ({ data }) => resolve(data)
        frame.contentWindow.postMessage({ ask: name, given }, source.origin, [port2])
      })
    return { ask, remove: () => frame.remove() }
  },

  /** A wallet's button and its sheet. Apple's shows only in a browser that has it. */
  wallet(container, wallet, getTotal, onConfirm) {
    if (wallet === 'apple' && !window.ApplePaySession) return undefined
    const name = wallet === 'apple' ? 'Apple Pay' : 'Google Pay'
    return kit.button(container, name, 'background:#000;color:#fff;margin-bottom:8px', () => {
      const { total, currency } = getTotal()
      const textContent = total.toLocaleString('en', {
        style: 'currency',
        currency,
        maximumFractionDigits: 3,
      })
      const sheet = document.body.appendChild(element('dialog', { ariaLabel: name }))
      sheet.append(element('p', { textContent }))
      kit.button(sheet, 'Confirm', '', () => {
        sheet.remove()
        onConfirm()
      })
      sheet.showModal()
    })
  },
}

window.standInKit = kit
