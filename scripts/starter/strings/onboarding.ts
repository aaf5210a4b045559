export const onboardingStrings = {
  passwordHeading: 'Create your password',
  passwordText: 'You’ll use it with your email to sign in to {{app}} on any device.',
  emailLabel: 'Email',
  passwordSubmit: 'Save and continue',
  welcomeHeading: 'You’re in, {{name}}!',
  welcomeHeadingNoName: 'You’re in!',
  welcomeText: 'Your plan is ready in {{app}}. Your receipt is on its way to {{email}}.',
  account: 'Go to my account',
  help: 'Questions? Write to {{supportEmail}}.',
  mailboxHeading: 'Payment received. Check your inbox',
  mailboxText:
    'To keep your account safe, we’ve sent a sign-in link to {{email}}. Open it to start your plan.',
  subscribedHeading: 'You already have a plan',
  subscribedText:
    '{{email}} has an active subscription, so you weren’t charged again. Sign in, or use the link we’ve emailed you.',
  mailboxHint: 'No email after a few minutes? Look in your spam folder, or write to {{supportEmail}}.',
  signIn: 'Sign in',
  otherAddress: 'Buy for another address',
}
