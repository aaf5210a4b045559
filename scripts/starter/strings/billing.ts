export const billingStrings = {
  paidWithCard: 'the card ending in {{last4}}',
  paidWithAnyCard: 'your card',
  paidWithPaypal: 'PayPal',
  paidWithApple: 'Apple Pay',
  approvalTitle: 'PayPal test payment',
  approvalMark: 'Test mode',
  approvalNote: 'This page stands in for PayPal. No account is needed and no money moves.',
  approvalSeller: 'Pay to',
  approvalProduct: 'For',
  approvalPayer: 'Buyer',
  approvalAccept: 'Approve and pay',
  approvalCancel: 'Cancel and return to {{brand}}',
}
