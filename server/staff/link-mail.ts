import type { StaffRole } from '#core/api/staff-routes.ts'
import { roleDescriptions } from '#core/staff/rights.ts'
import type { AppContext } from '../context.ts'
import { sendStaffMail } from '../mail/staff-mail.ts'

interface LinkMail {
  email: string
  role: StaffRole
  staffId: string | null
  from: string
  link: string
  days: number
}

/** Says whether it was sent. Either way the administrator is shown the link. */
export async function mailLink(context: AppContext, { email, role, staffId, from, link, days }: LinkMail) {
  const lifetime = `The link works once, within ${days === 1 ? 'a day' : `${days} days`}.`
  const { title, may } = roleDescriptions[role]
  const wording = staffId
    ? {
        subject: 'Choose a new Studio password',
        paragraphs: [
          `${from} made this link for you. Your present password works until you use it.`,
          lifetime,
        ],
        button: { text: 'Choose a password', link },
      }
    : {
        subject: 'You are invited to the Studio',
        paragraphs: [`${from} has invited you. Your role: ${title}. ${may}`, lifetime],
        button: { text: 'Create your account', link },
      }
  return (await sendStaffMail(context, { to: email, ...wording })) === 'sent'
}
