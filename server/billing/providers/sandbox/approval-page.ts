import { html } from 'hono/html'
import { formatMoney } from '#core/money.ts'
import { createTranslator } from '#core/translate.ts'
import type { AppContext } from '../../../context.ts'
import type { SandboxPaymentRow } from './tables.ts'

export const approvalPolicy =
  "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"

const styles = html`<style>
  * {
    box-sizing: border-box;
    margin: 0;
  }
  body {
    display: grid;
    place-items: center;
    min-height: 100dvh;
    padding: 16px;
    background: #f1f4f8;
    color: #14213a;
    font:
      16px/1.5 system-ui,
      sans-serif;
  }
  main {
    display: grid;
    gap: 16px;
    width: 100%;
    max-width: 420px;
    padding: 28px 24px;
    border-radius: 16px;
    background: #fff;
    box-shadow: 0 8px 32px #14213a1a;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 22px;
  }
  .mark {
    justify-self: start;
    padding: 2px 12px;
    border-radius: 99px;
    background: #ffe9a8;
    font-size: 13px;
    font-weight: 700;
  }
  .note,
  dt {
    color: #4c5870;
  }
  .amount {
    font-size: 36px;
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 8px 16px;
    padding-block: 16px;
    border-block: 1px solid #dde3ec;
  }
  dd {
    text-align: end;
  }
  form {
    display: grid;
    gap: 8px;
  }
  button {
    min-height: 52px;
    border: 0;
    border-radius: 99px;
    background: none;
    color: #12439b;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  button[data-action='accept'] {
    background: #12439b;
    color: #fff;
  }
  button:focus-visible {
    outline: 3px solid #14213a;
    outline-offset: 2px;
  }
</style>`

export function approvalPage(context: AppContext, payment: SandboxPaymentRow) {
  const { site, language } = context.content.site(payment.language)
  const t = createTranslator(language, site.strings)
  const brand = site.brand.name
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>${t('billing.approvalTitle')}</title>
        ${styles}
      </head>
      <body>
        <main data-screen="paypal">
          <p class="mark">${t('billing.approvalMark')}</p>
          <h1>${t('billing.approvalTitle')}</h1>
          <p class="note">${t('billing.approvalNote')}</p>
          <p class="amount">${formatMoney(payment.amount, payment.currency, payment.language)}</p>
          <dl>
            <dt>${t('billing.approvalSeller')}</dt>
            <dd>${brand}</dd>
            <dt>${t('billing.approvalProduct')}</dt>
            <dd>${payment.description}</dd>
            <dt>${t('billing.approvalPayer')}</dt>
            <dd>${payment.email}</dd>
          </dl>
          <form method="post">
            <button name="decision" value="accept" data-action="accept">
              ${t('billing.approvalAccept')}
            </button>
            <button name="decision" value="cancel" data-action="cancel">
              ${t('billing.approvalCancel', { brand })}
            </button>
          </form>
        </main>
      </body>
    </html>`
}
