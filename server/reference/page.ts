import { createHash } from 'node:crypto'
import { html, raw } from 'hono/html'
import { apiErrors, type ApiErrorName } from '#core/api/errors.ts'
import { accessEvent } from '#core/api/hand-over-routes.ts'
import type { Settings } from '../platform/settings.ts'
import { exampleCall } from './example-call.ts'
import { fieldList, prose } from './field-list.ts'
import { jsonSchemaOf } from './json-schema.ts'
import { mediaTypeOf } from './openapi.ts'
import { errorMeanings, introduction, outline, takesJson, whoMayCall, type Operation } from './outline.ts'
import { pageStyles } from './page-styles.ts'

const script = `
const all = (selector) => document.querySelectorAll(selector)
const filter = document.querySelector('input')
filter.addEventListener('input', () => {
  const words = filter.value.toLowerCase().split(' ').filter(Boolean)
  for (const route of all('.route')) {
    const text = route.firstElementChild.textContent.toLowerCase()
    route.hidden = !words.every((word) => text.includes(word))
  }
  for (const part of all('main > header, main > section')) {
    part.hidden = words.length > 0 && !part.querySelector('.route:not([hidden])')
  }
  document.getElementById('nothing').hidden = Boolean(document.querySelector('.route:not([hidden])'))
})
const openLinked = () => document.getElementById(location.hash.slice(1))?.setAttribute('open', '')
addEventListener('hashchange', openLinked)
openLinked()
`

const hashOf = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`

export const pagePolicy = `default-src 'none'; style-src ${hashOf(pageStyles)}; script-src ${hashOf(script)}; frame-ancestors 'none'`

const anchorOf = (title: string) => title.toLowerCase().replace(/\W+/g, '-')

function answerOf(operation: Operation) {
  const output = jsonSchemaOf(operation.output, 'output')
  const mediaType = mediaTypeOf(operation)
  const title = mediaType
    ? `Answer: ${mediaType}`
    : output.type === 'array'
      ? 'Answer: each in data'
      : 'Answer: data'
  return html`<h3>${title}</h3>
    ${mediaType && !output.properties ? html`<p class="note">A file, with no envelope.</p>` : fieldList(output)}`
}

const route = (operation: Operation, settings: Settings) =>
  html`<details class="route" id="${operation.id}">
    <summary>
      <span class="method ${operation.method}">${operation.method}</span>
      <code class="path">${operation.path}</code>
      <span class="about">${prose(operation.summary)}</span>
    </summary>
    <div class="detail">
      <p class="note wide">
        ${whoMayCall(operation)} ·
        ${operation.keyless ? prose('No `x-api-key`') : prose('With `x-api-key` and `version`')} ·
        <a href="#${operation.id}">Link to this route</a>
      </p>
      <div>
        <h3>${takesJson(operation) ? 'Request body' : 'Parameters'}</h3>
        ${fieldList(jsonSchemaOf(operation.input, 'input'))}
      </div>
      <div>${answerOf(operation)}</div>
      <pre class="wide">${exampleCall(operation, settings)}</pre>
    </div>
  </details>`

const webhooks = () =>
  html`<section id="webhooks">
    <h2>Webhooks</h2>
    <div class="routes">
      <details class="route" id="access-event">
        <summary>
          <span class="method POST">POST</span> <code class="path">WEBHOOK_URL</code>
          <span class="about"
            >Sent when a buyer’s entitlement changes, signed as Standard Webhooks describes.</span
          >
        </summary>
        <div class="detail"><div class="wide">${fieldList(jsonSchemaOf(accessEvent, 'output'))}</div></div>
      </details>
    </div>
  </section>`

const errorRow = ([name, { code, status }]: [string, { code: number; status: number }]) =>
  html`<tr>
    <td><code>${code}</code></td>
    <td>${status}</td>
    <td>${prose(errorMeanings[name as ApiErrorName])}</td>
  </tr>`

/** It loads nothing from elsewhere, and reads whole without its script. */
export async function referencePage(settings: Settings): Promise<string> {
  const sections = outline(settings.mode)
  const titles = [...sections.map(({ title }) => title), 'Webhooks', 'Errors']
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>Funnelwright API</title>
        ${raw(`<style>${pageStyles}</style>`)}
      </head>
      <body>
        <nav aria-label="Sections">
          <strong>Funnelwright API</strong>
          <input type="search" placeholder="Filter routes" aria-label="Filter routes" />
          ${titles.map((title) => html`<a href="#${anchorOf(title)}">${title}</a>`)}
        </nav>
        <main>
          <header>
            <h1>API reference</h1>
            <p>
              Every path is below <code>${settings.publicUrl}/api</code>. For a client generator, take the
              <a href="/api/openapi.json">OpenAPI document</a>.
            </p>
            ${introduction.map((paragraph) => html`<p>${prose(paragraph)}</p>`)}
          </header>
          <p id="nothing" role="status" hidden>No route matches.</p>
          ${sections.map(
            ({ title, operations }) =>
              html`<section id="${anchorOf(title)}">
                <h2>${title}</h2>
                <div class="routes">${operations.map((operation) => route(operation, settings))}</div>
              </section>`,
          )}
          ${webhooks()}
          <section id="errors">
            <h2>Errors</h2>
            <table>
              <tr>
                <th>Code</th>
                <th>Status</th>
                <th>Meaning</th>
              </tr>
              ${Object.entries(apiErrors).map(errorRow)}
            </table>
          </section>
        </main>
        ${raw(`<script>${script}</script>`)}
      </body>
    </html>`
  return page.toString()
}
