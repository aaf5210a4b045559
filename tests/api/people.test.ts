import { afterAll, beforeAll, expect, test } from 'vitest'
import { firstAdministratorLink } from '#server/staff/first-administrator.ts'
import { staffLinks } from '#server/staff/tables.ts'
import { startSmtpServer } from '../stand-ins/smtp-server.ts'
import { startTestApi } from '../support/test-api.ts'

let api, smtp, owner
const password = 'a long password'
const tokenOf = (link) => new URL(link).searchParams.get('token')
const memberOf = async (browser) => (await browser.ok('GET /admin/session')).member
const invite = (email, role = 'copywriter', by = owner) =>
  by.ok('POST /admin/people/invitations', { email, role })
const join = (link, browser = api.client()) =>
  browser.call('POST /admin/join', { token: tokenOf(link), name: 'Test Person', password })

async function hire(email, role) {
  const browser = api.client()
  const { data } = await join((await invite(email, role)).link, browser)
  return { ...browser, id: data.id }
}

beforeAll(async () => {
  smtp = await startSmtpServer()
  api = await startTestApi({ env: smtp.env })
  owner = api.client()
  const token = tokenOf(await firstAdministratorLink(api.context))
  await owner.ok('POST /admin/setup', {
    token,
    name: 'Test <b>Owner</b>',
    email: 'owner@example.com',
    password,
  })
})
afterAll(() => Promise.all([api.close(), smtp.close()]))

test('an invitation is mailed, is stored nowhere, and makes one member however many use it', async () => {
  const { link, mailed } = await invite(' Writer@Example.com ')
  const [mail] = smtp.mailsTo('writer@example.com')
  expect([mailed, mail.text.includes(link), mail.html.includes('<b>Owner')]).toEqual([true, true, false])
  expect(await api.mails('writer@example.com')).toEqual([])
  expect(JSON.stringify(await api.db.select().from(staffLinks))).not.toContain(tokenOf(link))

  const check = await api.client().ok('POST /admin/join/check', { token: tokenOf(link) })
  expect(check).toEqual({ email: 'writer@example.com', role: 'copywriter', is_new: true })
  const nameless = await api.client().call('POST /admin/join', { token: tokenOf(link), password })
  expect(nameless.error.message).toContain('Enter your name')
  const answers = await Promise.all([join(link), join(link), join(link)])
  expect(answers.flatMap(({ data }) => data?.role ?? [])).toEqual(['copywriter'])

  const again = await owner.call('POST /admin/people/invitations', {
    email: 'writer@example.com',
    role: 'growth',
  })
  expect(again.error.message).toContain('already has an account')
})

test('a replaced, withdrawn or expired invitation opens nothing', async () => {
  const [replaced, withdrawn] = [await invite('late@example.com'), await invite('late@example.com')]
  expect((await join(replaced.link)).error.code).toBe(400007)
  const { invitations } = await owner.ok('GET /admin/people')
  expect(invitations).toMatchObject([{ email: 'late@example.com' }])
  await owner.ok('DELETE /admin/people/invitations', { id: invitations[0].id })
  expect((await join(withdrawn.link)).error.code).toBe(400007)

  const expired = await invite('late@example.com')
  await api.db.update(staffLinks).set({ expiresAt: new Date(Date.now() - 1) })
  expect((await join(expired.link)).error.code).toBe(400007)
})

test('a new role holds at once, and removal ends the sessions', async () => {
  const member = await hire('mover@example.com', 'growth')
  const colleagues = async () => (await owner.ok('GET /admin/colleagues')).map(({ id }) => id)
  expect((await member.call('PATCH /admin/people', { id: member.id, role: 'administrator' })).status).toBe(
    403,
  )
  expect(await colleagues()).toContain(member.id)

  await owner.ok('PATCH /admin/people', { id: member.id, role: 'support' })
  expect((await member.call('GET /admin/colleagues')).status).toBe(403)
  expect(await colleagues()).not.toContain(member.id)

  const signIn = () => api.client().call('POST /admin/session', { email: 'mover@example.com', password })
  await owner.ok('PATCH /admin/people', { id: member.id, disabled: true })
  expect((await signIn()).status).toBe(400)
  await owner.ok('PATCH /admin/people', { id: member.id, disabled: false })
  expect(await memberOf(member)).toBeNull()
  expect((await signIn()).data.role).toBe('support')
})

test('a password link signs the member out elsewhere, and a script can make one', async () => {
  const member = await hire('forgetful@example.com', 'support')
  const { link } = await api.admin.ok('POST /admin/people/password-link', { email: 'forgetful@example.com' })
  const browser = api.client()
  await browser.ok('POST /admin/join', { token: tokenOf(link), password: 'another long password' })
  expect([await memberOf(member), (await memberOf(browser)).id]).toEqual([null, member.id])
  expect(
    (await api.client().call('POST /admin/session', { email: 'forgetful@example.com', password })).status,
  ).toBe(400)
})

test('the links that an administrator made end with their role', async () => {
  const leaver = await hire('leaver@example.com', 'administrator')
  const invitation = await invite('friend@example.com', 'administrator', leaver)
  const ownerLink = await leaver.ok('POST /admin/people/password-link', { email: 'owner@example.com' })
  await owner.ok('PATCH /admin/people', { id: leaver.id, disabled: true })
  for (const { link } of [invitation, ownerLink]) expect((await join(link)).error.code).toBe(400007)
})

test('one administrator always remains', async () => {
  const ids = [(await memberOf(owner)).id, (await hire('second@example.com', 'administrator')).id]
  const answers = await Promise.all(
    ids.map((id) => api.admin.call('PATCH /admin/people', { id, role: 'growth' })),
  )
  expect(answers.flatMap(({ error }) => error?.message ?? [])).toEqual([
    expect.stringContaining('only administrator'),
  ])
})
