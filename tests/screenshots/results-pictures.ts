import type { Browser } from '@playwright/test'
import sharp from 'sharp'
import { goInStudio, openStudio } from '../support/studio-steps.ts'

const pictures = [
  ['results', 'overview?data=simulated', 1180],
  ['results-steps', 'steps?data=simulated&funnel=showcase', 1050],
  ['results-experiment', 'experiments?data=simulated&experiment=simulated_guarantee', 980],
] as const

/** The Results tool on simulated traffic, for the growth team's guide. */
export async function shootResults(browser: Browser, server, folder: string) {
  await server.admin('/admin/results/simulated', {})
  const page = await openStudio(browser, server, { path: '/results' })
  for (const [name, path, height] of pictures) {
    await page.setViewportSize({ width: 1280, height })
    await goInStudio(page, `/results/${path}`)
    await page.getByRole('figure').first().waitFor()
    await page.waitForTimeout(2500)
    await sharp(await page.screenshot())
      .webp({ quality: 80 })
      .toFile(`${folder}/${name}.webp`)
  }
  await page.context().close()
}
