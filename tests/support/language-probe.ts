import type { Page } from '@playwright/test'
import { starterStrings } from '#scripts/starter/strings/all-strings.ts'
import { catalogues } from '#scripts/starter/translations/catalogues.ts'

const englishStrings = Object.values(starterStrings).flatMap((texts) => Object.values(texts))
const rawKey = new RegExp(`\\{\\{|\\}\\}|\\*\\*|\\b(${Object.keys(starterStrings).join('|')})\\.[a-z]\\w+`)
const fixedParts = (text: string) => text.split(/\{\{.*?\}\}|\*\*|==|\]\(.*?\)|\[/).map((part) => part.trim())

/** Finds, in texts that should be in this language, raw keys and what is left of the starter's English. */
export function wordingFaultsIn(language: string): (texts: string[]) => string[] {
  const catalogue = catalogues.get(language)
  const own = catalogue
    ? Object.values(catalogue)
        .flatMap((texts) => Object.values<string>(texts))
        .join('\n')
    : undefined
  const english = [...englishStrings, ...Object.keys(catalogue?.content ?? {})]
    .flatMap(fixedParts)
    .filter((part) => own && /[a-z]{2}/.test(part) && !own.includes(part))
  const whole = new Set(english)
  const phrases = english.filter((part) => part.length > 14)
  // In another script, English that is written into the code shows too.
  const strayWords = (text: string) =>
    /^(ja|ko)$/.test(language) &&
    text.match(/\b[A-Za-z][a-z]+( [a-z]{2,})+/g)?.some((words) => !own?.includes(words))
  return (texts) =>
    texts.flatMap((text) => {
      if (rawKey.test(text.replace(/\S+@\S+|https?:\S+/g, ''))) return `raw key: ${text}`
      return whole.has(text) || phrases.some((part) => text.includes(part)) || strayWords(text)
        ? `English: ${text}`
        : []
    })
}

/** What the page says, to the eye and to a screen reader, and the texts that do not fit their place. */
export const readPage = (page: Page) =>
  page.evaluate(() => {
    const texts = [document.title]
    const clipped: string[] = []
    for (const name of ['alt', 'aria-label', 'placeholder', 'title']) {
      for (const element of document.querySelectorAll(`[${name}]`))
        texts.push(element.getAttribute(name) ?? '')
    }
    function isClipped(node: Node) {
      const range = document.createRange()
      range.selectNodeContents(node)
      const text = range.getBoundingClientRect()
      if (!node.parentElement?.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
        return false
      for (
        let holder = node.parentElement;
        holder && holder !== document.body;
        holder = holder.parentElement
      ) {
        const box = holder.getBoundingClientRect()
        const { overflowX, overflowY, backgroundColor, borderLeftWidth, display } = getComputedStyle(holder)
        // Hidden for the eye on purpose, or reached by scrolling.
        if ((box.width <= 1 && display !== 'contents') || /auto|scroll/.test(overflowX)) return false
        const hasEdge =
          overflowX !== 'visible' || backgroundColor !== 'rgba(0, 0, 0, 0)' || borderLeftWidth !== '0px'
        if (hasEdge && (text.left < box.left - 1 || text.right > box.right + 1)) return true
        // A line's own box is a little taller than the room it is given.
        if (overflowY !== 'visible' && (text.top < box.top - 6 || text.bottom > box.bottom + 6)) return true
      }
      return text.left < 0 || text.right > document.documentElement.clientWidth
    }
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent?.trim()
      if (
        !text ||
        walker.currentNode.parentElement?.closest('script, style, [translate="no"][lang], button[lang]')
      )
        continue
      texts.push(text)
      if (isClipped(walker.currentNode)) clipped.push(`clipped: ${text}`)
    }
    return { texts, clipped }
  })
