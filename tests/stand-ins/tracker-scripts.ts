import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

// Each script takes over the command queue as its vendor's does, and fails where that would. Like theirs, it
// reports the page's address with each hit, and each button that is tapped unless it has been told not to.

function metaPixel(report) {
  const { fbq, _fbq } = window
  if (fbq !== _fbq || fbq.version !== '2.0') throw new Error('Meta’s base code is missing.')
  const state = { pixel: undefined, isRevoked: false, manual: new Set() }
  const hit = (fields) => state.isRevoked || report({ pixel: state.pixel, ...fields })
  fbq.callMethod = (command, ...values) => {
    if (command === 'set' && values[0] === 'autoConfig' && values[1] === false) state.manual.add(values[2])
    else if (command === 'consent') state.isRevoked = values[0] === 'revoke'
    else if (command === 'init') {
      state.pixel = values[0]
      document.cookie = '_fbp=fb.1.1700000000000.42; Path=/'
    } else if (command === 'track' && state.pixel)
      hit({ name: values[0], data: values[1], id: values[2]?.eventID })
    else throw new Error(`fbq cannot take "${command}" here.`)
  }
  for (const command of fbq.queue.splice(0)) fbq.callMethod(...command)
  addEventListener('click', ({ target }) => {
    if (!state.manual.has(state.pixel)) hit({ name: 'SubscribedButtonClick', data: target.textContent })
    if (!fbq.disablePushState) hit({ name: 'PageView' })
  })
}

function tiktokPixel(report) {
  const query = new URL(document.currentScript.src).searchParams
  const [pixel, ttq] = [query.get('sdkid'), window[window.TiktokAnalyticsObject]]
  if (!ttq._i[pixel]._u || !ttq._t[pixel]) throw new Error('TikTok’s base code is missing.')
  let isRevoked = false
  const hit = (fields) => isRevoked || report({ pixel, ...fields })
  document.cookie = '_ttp=tiktok-browser; Path=/'
  ttq.track = (name, data, options) => hit({ name, data, id: options?.event_id })
  ttq.revokeConsent = () => (isRevoked = true)
  ttq.grantConsent = () => (isRevoked = false)
  for (const [method, ...values] of ttq.splice(0)) ttq[method](...values)
  addEventListener('click', ({ target }) => {
    if (ttq._o[pixel].autoConfig !== false) hit({ name: 'Click', data: target.textContent })
    if (ttq._o[pixel].historyObserver !== false) hit({ name: 'Pageview' })
  })
}

function tagManager(report) {
  const pixel = new URL(document.currentScript.src).searchParams.get('id')
  let hasDefault = false
  function take(entry) {
    if (Object.prototype.toString.call(entry) === '[object Arguments]') {
      hasDefault ||= entry[1] === 'default'
      return report({ pixel, consent: entry[1], data: entry[2] })
    }
    const { event: name, event_id: id, ...data } = entry
    if (!hasDefault) throw new Error('Consent mode needs its default before anything else.')
    if (name !== 'gtm.js') report({ pixel, name, id, data })
  }
  window.dataLayer.forEach(take)
  window.dataLayer.push = take
}

const services = {
  meta: { script: 'connect.facebook.net/en_US/fbevents.js', hits: 'www.facebook.com/tr', run: metaPixel },
  tiktok: {
    script: 'analytics.tiktok.com/i18n/pixel/events.js',
    hits: 'analytics.tiktok.com/api/v2/pixel',
    run: tiktokPixel,
  },
  tagManager: {
    script: 'www.googletagmanager.com/gtm.js',
    hits: 'www.google-analytics.com/g/collect',
    run: tagManager,
  },
}

/** One at a time, so that they arrive in order. */
const sourceOf = ({ run, hits }) => `{
  let sending = Promise.resolve();
  (${run})((hit) => {
    const body = JSON.stringify({ ...hit, address: location.href, title: document.title })
    sending = sending.then(() => fetch('https://${hits}', { method: 'POST', mode: 'no-cors', body })).catch(() => {})
  })
}`

/** Serves `/<host>/<path>` for the three vendors' scripts, and keeps what those scripts report. */
export async function startTrackerScripts() {
  const hits = { meta: [], tiktok: [], tagManager: [] }
  async function answer(request, response) {
    const path = request.url.slice(1).split('?')[0]
    for (const [name, service] of Object.entries(services)) {
      if (path === service.script)
        return response.setHeader('content-type', 'text/javascript; charset=utf-8').end(sourceOf(service))
      if (path !== service.hits) continue
      hits[name].push(JSON.parse(await text(request)))
      return response.end()
    }
    response.writeHead(404).end()
  }
  const server = createServer((request, response) => void answer(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    hits,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
