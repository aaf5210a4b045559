export const appStrings = {
  open: 'Open {{app}}',
  scanTitle: 'Scan with your phone',
  scanText: 'Point your camera at the code to open the app, already signed in.',
  codeLabel: 'QR code that opens {{app}}',
  getTitle: 'Get {{app}}',
  getText: 'The app isn’t on this device yet. Install it, then open your link again to be signed in.',
  stayInBrowser: 'Continue in the browser',
  appStore: 'App Store',
  googlePlay: 'Google Play',
}
