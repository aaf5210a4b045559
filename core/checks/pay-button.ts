import type { Check, SiteSubject } from './check.ts'
import { labelFindings, regionsUnder } from './rule-needs.ts'

/** Each says that ordering means paying. "Continue" and "Subscribe" do not. */
const approved = {
  en: ['Order and pay', 'Pay now', 'Buy now', 'Subscribe and pay', 'Order with obligation to pay'],
  de: [
    'Zahlungspflichtig bestellen',
    'Kostenpflichtig bestellen',
    'Zahlungspflichtig abonnieren',
    'Jetzt kaufen',
  ],
  es: ['Comprar y pagar', 'Pagar ahora', 'Pedido con obligación de pago'],
  fr: ['Commander et payer', 'Payer maintenant', 'Commande avec obligation de paiement'],
  it: ['Ordina e paga', 'Paga ora', 'Ordine con obbligo di pagare'],
  ja: ['注文を確定して支払う', '今すぐ支払う'],
  ko: ['주문 및 결제하기', '결제하기'],
  nl: ['Bestellen en betalen', 'Nu betalen', 'Bestelling met betalingsverplichting'],
  pl: ['Zamawiam i płacę', 'Kupuję i płacę', 'Zamówienie z obowiązkiem zapłaty'],
  pt: ['Comprar e pagar', 'Pagar agora', 'Encomenda com obrigação de pagar'],
}

export const payButton: Check<SiteSubject> = function* (subject) {
  for (const region of regionsUnder(subject, 'pay-button'))
    yield* labelFindings(subject, region, 'rules.payButton', approved, true)
}
