import { execFileSync, spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { rmSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from '@playwright/test'
import { slotsOf } from '#core/quiz/conditions.ts'
import { packagePath } from '#server/platform/package-root.ts'
import { signIn } from '../support/account-steps.ts'
import { clientElsewhere, password, subscribe } from '../support/browser-buyers.ts'
import { expectStep, walkQuiz } from '../support/quiz-steps.ts'
import { makeTempFolder, startServer } from '../support/running-server.ts'

/** The commit of each earlier release. What it stored has to open whole. */
const releases = ['0ea956b']

const git = (...args: string[]) => spawnSync('git', args, { cwd: packagePath() })

/** Its server, beside today's packages and site. Only its API is used. */
function buildRelease(commit: string) {
  const root = makeTempFolder()
  git('archive', `--output=${root}/source.tar`, commit)
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: root })
  for (const folder of ['node_modules', 'web/.next'])
    symlinkSync(packagePath(folder), path.join(root, folder))
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/build.ts', 'server'], { cwd: root })
  return root
}

for (const commit of releases) {
  test(`what release ${commit} stored opens whole, and its subscribers renew`, async ({ browser }) => {
    test.skip(
      git('cat-file', '-e', commit).status !== 0,
      'This copy has no git history to build the release from.',
    )
    const root = buildRelease(commit)
    const old = await startServer({ DATA_DIR: makeTempFolder() }, root)
    let server = old
    try {
      const buyer = clientElsewhere(old)
      const { email } = await subscribe(buyer, { hasAddOns: true })
      const { version } = await buyer.ok('GET /funnels/adhd/version')
      await old.store.patch('tariff-usd-main-1month').set({ fullPrice: 29 }).commit()
      await old.store.create({
        ...(await old.store.getDocument('offer-sounds')),
        _id: 'drafts.offer-sounds',
        price: 1,
      })
      await old.contentStatus()
      const ownDocuments = '*[!(_type in ["interfaceStrings", "mailTemplate"])] | order(_id)'
      const read = () => server.store.fetch(ownDocuments, {}, { perspective: 'raw' })
      const documents = await read()
      await old.kill('SIGTERM')

      server = await startServer({ DATA_DIR: old.dataDir, PORT: new URL(old.url).port })
      expect(await read()).toEqual(documents)
      const { site, funnels } = await server.contentStatus()
      expect(
        [site, ...funnels].flatMap(({ problems }) => problems).filter(({ severity }) => severity === 'error'),
      ).toEqual([])

      const page = await browser.newPage({ baseURL: server.url })
      await page.goto('/robots.txt')
      const [firstStep, secondStep] = slotsOf((await buyer.ok(`GET /content/${version}/en/quiz`)).quiz).map(
        ({ step }) => step,
      )
      const answers = {
        [firstStep.id]: { stepId: firstStep.id, value: firstStep.options[0].value, text: '' },
      }
      const saved = { data: { format: 1, version, answers }, expirationTime: Date.now() + 3_600_000 }
      await page.evaluate(
        (progress) => localStorage.setItem('funnel_progress:adhd', progress),
        JSON.stringify(saved),
      )
      await page.goto('/flow/adhd')
      await expectStep(page, secondStep.id)
      await walkQuiz(page)
      await expect(page.locator('[data-tariff="1month_9.99_19.98_USD"]')).toBeVisible()
      await page.context().clearCookies()
      await page.evaluate(() => localStorage.clear())
      await page.goto('/sign-in')
      await signIn(page, email, password)
      await page.close()

      await server.admin('/sandbox/clock', { now: new Date(Date.now() + 32 * 86_400_000).toISOString() })
      const amounts = (await server.charges(email)).map(({ amount }) => amount)
      expect(amounts).toEqual([999, 1499, 499, 1998, 499])

      const [{ id }] = (await server.admin('/admin/customers/search', { text: email })).customers
      const first = (await server.admin(`/admin/customers/${id}`)).payments.find(
        ({ amount }) => amount === 999,
      )
      expect(
        JSON.stringify(await server.admin(`/admin/customers/${id}/agreements/${first.order_id}`)),
      ).toContain('$19.98')
      await server.admin(`/admin/customers/${id}/refund`, {
        action_id: randomUUID(),
        reason: 'Test',
        payment_id: first.id,
        amount: 999,
      })
      expect((await server.charges(email))[0].status).toBe('refunded')
    } finally {
      await server.stop()
      rmSync(root, { recursive: true })
    }
  })
}
