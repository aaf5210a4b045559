import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { extractText, getDocumentProxy } from 'unpdf'

/** Every page's text, on one line. */
export async function pdfText(bytes: Uint8Array): Promise<string> {
  const { text } = await extractText(await getDocumentProxy(new Uint8Array(bytes)))
  return text.join(' ').replace(/\s+/g, ' ')
}

/** Each piece of text on a page with its box, in points from the top left. */
export async function pdfLayout(bytes: Uint8Array, pageNumber = 1) {
  const document = await getDocumentProxy(new Uint8Array(bytes))
  const page = await document.getPage(pageNumber)
  const { width, height } = page.getViewport({ scale: 1 })
  const pieces = (await page.getTextContent()).items
    .filter((item) => item.str?.trim())
    .map(({ str, transform: [, , , size, left, base], width: length }) => ({
      text: str,
      size,
      left,
      right: left + length,
      top: height - base - size * 0.85,
      bottom: height - base + size * 0.2,
    }))
  return { pages: document.numPages, width, height, pieces }
}

/** On a report's page: taps the button, and returns the text of the file that it saves. */
export async function downloadPdf(page: Page, kind: 'report' | 'certificate'): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator(`[data-action="download-${kind}"]`).click(),
  ])
  return pdfText(await readFile(await download.path()))
}
