export function saveFile(file: Blob, name: string) {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: name }).click()
  // Safari asks first, and reads the file only once the buyer has agreed.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000)
}
