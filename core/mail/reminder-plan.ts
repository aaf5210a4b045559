import { utc } from '@date-fns/utc'
import { addYears } from 'date-fns/addYears'
import { daysAfter, periodStart, phaseOf, type Schedule } from '../billing/schedule.ts'
import { follows, type Ruled } from '../selling-rules/rules.ts'

export interface Reminder {
  kind: 'trialReminder' | 'priceReminder' | 'renewalReminder' | 'yearlyReminder'
  /** The same each time it is planned, and unique within a subscription. */
  key: string
  /** It may go out from `at`, and no longer at `until`. */
  at: Date
  until: Date
  /** The period that must be running when it goes out. The yearly one speaks of whichever is. */
  period?: number
}

export interface RemindedPlan extends Ruled {
  schedule: Schedule
  /** The latest period paid for. */
  period: number
  startedAt: Date
  /** Null when it is not known. */
  country: string | null
  noticeHours: number
}

/** Visa asks for at least 7 days, Mastercard for 3 to 7, and California for 7 to 30 before a change of price. */
const priceChangeDays = 7
/** Mastercard asks for 7 to 30 days, and California for 15 to 45. */
const longRenewalDays = 20
const longPeriodDays = 180
const yearlyWindowDays = 30
const hourMs = 3_600_000

const isLong = (schedule: Schedule, period: number) =>
  periodStart(schedule, period + 1) > daysAfter(periodStart(schedule, period), longPeriodDays)

/** What is owed before the charge that ends `period`. */
function remindersIn({ schedule, noticeHours }: RemindedPlan, period: number): Reminder[] {
  const [running, next] = [phaseOf(schedule.phases, period), phaseOf(schedule.phases, period + 1)]
  const chargeAt = periodStart(schedule, period + 1)
  const lastChance = new Date(+chargeAt - noticeHours * hourMs)
  const changeAt = daysAfter(chargeAt, -priceChangeDays)
  const change = running !== next && (running.kind === 'trial' || running.amount !== next.amount)
  const reminders: Reminder[] = []
  if (isLong(schedule, period) || isLong(schedule, period + 1)) {
    const [at, until] = [daysAfter(chargeAt, -longRenewalDays), change ? changeAt : lastChance]
    reminders.push({ kind: 'renewalReminder', key: `renewal:${period}`, at, until, period })
  }
  if (change) {
    const kind = running.kind === 'trial' ? 'trialReminder' : 'priceReminder'
    reminders.push({ kind, key: `change:${period}`, at: changeAt, until: lastChance, period })
  }
  return reminders.filter(({ at, until }) => at < until)
}

/** A long plan needs none, since each of its renewals is announced. A buyer of unknown country may be in the US. */
function yearlyReminders(
  { schedule, period, startedAt, country, rules }: RemindedPlan,
  now: Date,
): Reminder[] {
  const isOwed = (country ?? 'US') === 'US' || follows({ rules }, 'us-notices')
  if (!isOwed || isLong(schedule, period + 1)) return []
  const yearsSoFar = now.getUTCFullYear() - startedAt.getUTCFullYear()
  return [-1, 0, 1, 2]
    .map((offset) => yearsSoFar + offset)
    .filter((year) => year > 0)
    .map((year) => {
      const at = daysAfter(addYears(startedAt, year, { in: utc }), -priceChangeDays)
      return { kind: 'yearlyReminder', key: `year:${year}`, at, until: daysAfter(at, yearlyWindowDays) }
    })
}

/** Those that are not yet too late, earliest first, if the plan goes on renewing. It reaches at least the next one. */
export function comingReminders(plan: RemindedPlan, now: Date): Reminder[] {
  const countedPeriods = plan.schedule.phases.reduce((sum, phase) => sum + (phase.count ?? 0), 0)
  const length = Math.max(countedPeriods - plan.period, 2)
  return Array.from({ length }, (_, ahead) => remindersIn(plan, plan.period + ahead))
    .flat()
    .concat(yearlyReminders(plan, now))
    .filter(({ until }) => until > now)
    .sort((a, b) => +a.at - +b.at)
}
