import { expect, type Page } from '@playwright/test'
import { payingCard } from '#core/billing/test-cards.ts'

export const saleScreen = (page: Page, name: string) => page.locator(`[data-screen="${name}"]`)
export const saleAction = (page: Page, name: string) => page.locator(`[data-screen] [data-action="${name}"]`)

/** From the paywall or the discount page. Without `tariffId`, with the plan that is already chosen. */
export async function openCheckout(page: Page, tariffId?: string) {
  await expect(page.locator('[data-tariff]').first()).toBeVisible()
  if (tariffId) await page.locator(`[data-tariff="${tariffId}"]`).click()
  await saleAction(page, 'next').click()
  await expect(saleAction(page, 'pay')).toBeVisible()
}

export async function fillCard(page: Page, card = payingCard) {
  await page.locator('[name="cc-number"]').fill(card)
  await page.locator('[name="cc-exp"]').fill('12/45')
  await page.locator('[name="cc-csc"]').fill('123')
}

/** On the checkout. It does not wait for the outcome. */
export async function payByCard(page: Page, card = payingCard) {
  await fillCard(page, card)
  await saleAction(page, 'pay').click()
}

/** Waits for the payment to go through, and ends on the password or the welcome screen. */
export async function skipOffers(page: Page) {
  const afterPaying = page.locator('[data-screen="offer"], [data-screen="password"], [data-screen="welcome"]')
  for (;;) {
    await expect(afterPaying).toBeVisible({ timeout: 15_000 })
    if (!(await saleScreen(page, 'offer').isVisible())) return
    const skip = await saleAction(page, 'skip').elementHandle()
    await skip?.click()
    await skip?.waitForElementState('hidden')
  }
}

export async function setPassword(page: Page, password: string) {
  await saleScreen(page, 'password').locator('[name="password"]').fill(password)
  await saleAction(page, 'next').click()
  await expect(saleScreen(page, 'welcome')).toBeVisible()
}

/** From the paywall to the welcome screen. */
export async function buyPlan(page: Page, password: string) {
  await openCheckout(page)
  await payByCard(page)
  await skipOffers(page)
  await setPassword(page, password)
}
