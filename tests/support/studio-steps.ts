import { expect, type Browser, type BrowserContext, type Locator, type Page } from '@playwright/test'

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

/** Signs the context in through the API. The first administrator is created if the server has none yet. */
export async function signIn(context: BrowserContext, server, { email, password } = editor) {
  const post = (route: string, data: object) =>
    context.request.post(`${server.url}/api/admin/${route}`, { data, headers: { origin: server.url } })
  const { data } = await (await context.request.get(`${server.url}/api/admin/session`)).json()
  const answer = data.needs_setup
    ? await post('setup', { ...editor, token: new URL(server.setupLink).searchParams.get('token') })
    : await post('session', { email, password })
  expect(answer.status(), await answer.text()).toBe(200)
}

/** A signed-in Studio in a context of its own, which the caller closes. */
export async function openStudio(browser: Browser, server, { path = '/structure', member = editor } = {}) {
  const context = await newEditorContext(browser, server.url)
  await signIn(context, server, member)
  const page = await context.newPage()
  await page.goto(`/studio${path}`)
  await expectStudio(page)
  return page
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

/** Opens a funnel's screens, and beside them one of its documents or pages. */
export const openFunnel = (page: Page, id: string, child?: string) =>
  goInStudio(page, `/structure/funnel;${id}${child ? `;${child}` : ''}`)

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
