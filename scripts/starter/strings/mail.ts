export const mailStrings = {
  linkFallback: 'If the button does not work, copy this address into your browser:',
  help: 'Questions? Write to {{supportEmail}}.',
  testMode: 'Test mode: no real money is involved.',
  unsubscribe: 'Unsubscribe from tips, reminders and offers',
  unsubscribeHeading: 'Unsubscribe from {{brand}}',
  unsubscribeText:
    'We will stop sending you tips, reminders and offers. Mail about a purchase, such as a receipt, still arrives.',
  unsubscribeButton: 'Unsubscribe',
  unsubscribedHeading: 'You are unsubscribed',
  unsubscribedText: 'We will not send you tips, reminders or offers again.',
  unsubscribeBrokenHeading: 'This link is not complete',
  unsubscribeBrokenText:
    'Open it again from the mail, or write to {{supportEmail}} and we will unsubscribe you.',
}
