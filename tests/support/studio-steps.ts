import { expect, type Browser, type Locator, type Page } from '@playwright/test'

export const editor = { name: 'Test Editor', email: 'editor@example.com', password: 'a long test password' }

/** The Studio takes its time to start on a busy machine. */
const starting = { timeout: 60_000 }

export const newEditorContext = (browser: Browser, baseURL: string) =>
  browser.newContext({ baseURL, viewport: { width: 1280, height: 900 }, hasTouch: false })

export const expectStudio = (page: Page) => expect(page.getByTestId('studio-navbar')).toBeVisible(starting)

export async function submitFields(page: Page, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields)) await page.locator(`[name="${name}"]`).fill(value)
  await page.locator('[type="submit"]').click()
}

/** Follows a link inside a running Studio, which is much quicker than loading it again. */
export async function goInStudio(page: Page, path: string) {
  await page.evaluate((address) => {
    history.pushState(null, '', address)
    dispatchEvent(new PopStateEvent('popstate'))
  }, `/studio${path}`)
}

export async function openDocument(page: Page, type: string, id: string) {
  await goInStudio(page, '/structure')
  await expect(page.getByTestId('document-pane')).toHaveCount(0)
  await goInStudio(page, `/intent/edit/id=${id};type=${type}`)
  await expect(page.getByTestId('form-view')).toBeVisible(starting)
}

export const field = (page: Page, name: string) => page.getByTestId(`field-${name}`)
export const publishStatus = (page: Page) => page.getByRole('status', { name: 'Publish status' })

/** Adds to the end of a rich text field. */
export async function appendCopy(copyField: Locator, text: string) {
  const editable = copyField.locator('[contenteditable="true"]').first()
  await expect(async () => {
    await copyField.scrollIntoViewIfNeeded()
    const overlay = copyField.getByTestId('activate-overlay')
    if (await overlay.isVisible()) await overlay.click()
    await editable.click({ timeout: 2000 })
    await expect(editable).toBeFocused({ timeout: 1000 })
  }).toPass()
  await editable.press('End')
  await editable.page().keyboard.insertText(text)
}

/** Resolves when the store has acknowledged. The Studio drops a click that comes while it is still validating. */
export async function publish(page: Page) {
  let acknowledged = false
  const isPublish = (request) => request.postData()?.includes('sanity.action.document.publish')
  const answered = page.waitForResponse((response) => isPublish(response.request()), { timeout: 45_000 })
  const done = answered.then(() => (acknowledged = true))
  await expect(async () => {
    if (!acknowledged) await page.getByTestId('action-publish').click({ timeout: 3000 })
    await Promise.race([done, page.waitForTimeout(3000)])
    expect(acknowledged).toBe(true)
  }).toPass({ timeout: 40_000 })
  expect((await answered).status()).toBe(200)
}

export async function chooseAction(page: Page, name: string) {
  await page.getByTestId('action-menu-button').click()
  await page.getByRole('menuitem', { name }).click()
}
