import { expect, type Page } from '@playwright/test'
import { goInStudio } from './studio-steps.ts'

export const funnelPane = (page: Page) => page.getByTestId('funnel-pane')
export const formPane = (page: Page) => page.getByTestId('document-pane').last()
export const screenRow = (page: Page, title: string) =>
  page.getByTestId('screen').filter({ has: page.getByTitle(title, { exact: true }) })
export const screenTitles = (page: Page) => page.getByTestId('screen').locator('[data-title]')

export async function chooseForRow(page: Page, title: string, choice: string) {
  await page.getByRole('button', { name: `Actions for ${title}`, exact: true }).click()
  await page.getByRole('menuitem', { name: choice }).click()
}

/** Gives the new funnel's `_id`. */
export async function createFunnel(page: Page, name: string, heading: string) {
  await goInStudio(page, '/structure/funnel')
  await page.getByTestId('action-intent-button').click()
  const form = page.getByRole('form', { name: 'New funnel' })
  await form.getByLabel('Name').fill(name)
  await form.getByLabel('Landing heading').fill(heading)
  await form.getByRole('button', { name: 'Create funnel' }).click()
  await expect(funnelPane(page).getByRole('heading', { name, exact: true })).toBeVisible()
  return /funnel;([\w-]+)/.exec(decodeURIComponent(page.url()))![1]!
}

/** With the gallery open. Resolves when the new step's form is. */
export async function fillGallery(page: Page, type: RegExp, heading: string, answers: string[] = []) {
  const dialog = page.getByRole('dialog', { name: 'Add a step' })
  await dialog.getByRole('button', { name: type }).click()
  await dialog.getByLabel(/^(Question|Heading)$/).fill(heading)
  if (answers.length > 0) await dialog.getByLabel('Answers').fill(answers.join('\n'))
  await dialog.getByRole('button', { name: 'Add step' }).click()
  await expect(formPane(page).getByTestId('field-heading')).toContainText(heading)
}

export async function addStep(page: Page, type: RegExp, heading: string, answers: string[] = []) {
  await page.getByRole('button', { name: 'Add a step to Block 1' }).click()
  await fillGallery(page, type, heading, answers)
}
