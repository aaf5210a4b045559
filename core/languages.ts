/** The first wanted language that is offered, where `pt-BR` also accepts `pt`. Otherwise the first offered. */
export function nearestLanguage(wanted: (string | undefined)[], offered: [string, ...string[]]): string {
  const base = (tag: string) => tag.toLowerCase().split('-')[0]
  for (const tag of wanted) {
    if (!tag) continue
    const match =
      offered.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
      offered.find((each) => each.toLowerCase() === base(tag)) ??
      offered.find((each) => base(each) === base(tag))
    if (match) return match
  }
  return offered[0]
}

/** As its own speakers would look for it in a list. */
export function nativeName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language))
}
