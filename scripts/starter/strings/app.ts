export const appStrings = {
  open: 'Open {{app}}',
  scanTitle: 'Scan with your phone',
  scanText: 'Point your camera at the code to open the app, already signed in.',
  codeLabel: 'QR code that opens {{app}}',
  getTitle: 'Get {{app}}',
  getText: 'Install the app if you don’t have it yet, then open your link again to be signed in.',
  stayInBrowser: 'Continue in the browser',
  appStore: 'App Store',
  googlePlay: 'Google Play',
}
