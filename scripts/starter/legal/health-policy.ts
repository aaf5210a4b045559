import { contact, templateNotice } from './template-notice.ts'

export const healthPolicy = `
  ${templateNotice}

  ## What we collect, and why
  The only health data we collect is what you tell us in a quiz about your attention, mood or energy, and the summary worked out from it. It stays on your device until you agree that we may use it to build your plan.

  ## Who receives it
  Companies that host our service hold it on our behalf, and the {{brand}} app receives your plan settings. We do not sell it or send it to advertising networks. We would ask for a separate consent before sharing it with anyone else.

  ## Your rights
  You may ask what health data we hold and who has received it, get a copy, withdraw your consent, and have it deleted. Use your account, or write to {{supportEmail}}. We answer within 45 days. If we refuse, reply to appeal, or contact your state's attorney general.
  ${contact}`
