export const mailStrings = {
  linkFallback: 'If the button does not work, copy this address into your browser:',
  help: 'Questions? Write to {{supportEmail}}.',
  testMode: 'Test mode: no real money is involved.',
}
