export const appStrings = {
  open: 'Open {{app}}',
  scanTitle: 'Scan with your phone',
  scanText: 'Point your camera at the code to open the app, already signed in.',
  codeLabel: 'QR code that opens {{app}}',
  appStore: 'App Store',
  googlePlay: 'Google Play',
}
