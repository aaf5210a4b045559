import {
  appAccess,
  givenConsents,
  mails,
  profile,
  reminders,
  signIns,
  supportActions,
  testReports,
} from './account-holdings.ts'
import { cards, plans, purchases, unfinishedCheckouts } from './billing-holdings.ts'
import type { Holding } from './holding.ts'
import { events, journeys } from './tracking-holdings.ts'

/**
 * Every table with a buyer's data belongs to one of these, under its name in an export. They are erased
 * from last to first, since events are found through the visits and orders.
 */
export const holdings: Record<string, Holding> = {
  profile,
  consents: givenConsents,
  reports: testReports,
  subscriptions: plans,
  orders: purchases,
  payment_methods: cards,
  unfinished_checkouts: unfinishedCheckouts,
  mails,
  reminders,
  support_actions: supportActions,
  app_access: appAccess,
  sign_ins: signIns,
  visits: journeys,
  events,
}
