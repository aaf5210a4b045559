import { pgTable, text, timestamp } from 'drizzle-orm/pg-core'
import type { StaffRole } from '#core/api/staff-routes.ts'

export const staff = pgTable('staff', {
  /** Also the author id in the content store's history, so a row is disabled and never deleted. */
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  role: text().$type<StaffRole>().notNull(),
  passwordHash: text().notNull(),
  createdAt: timestamp({ withTimezone: true }).notNull().defaultNow(),
  disabledAt: timestamp({ withTimezone: true }),
})

export const staffSessions = pgTable('staff_sessions', {
  tokenHash: text().primaryKey(),
  staffId: text()
    .notNull()
    .references(() => staff.id),
  expiresAt: timestamp({ withTimezone: true }).notNull(),
})

/** An invitation, or with `staffId` a password link. An address has one at a time. */
export const staffLinks = pgTable('staff_links', {
  id: text().primaryKey(),
  tokenHash: text().notNull().unique(),
  email: text().notNull().unique(),
  role: text().$type<StaffRole>().notNull(),
  staffId: text().references(() => staff.id),
  /** The administrator who made it, and may have kept a copy. */
  issuedBy: text().notNull(),
  expiresAt: timestamp({ withTimezone: true }).notNull(),
})

export const memberColumns = { id: staff.id, name: staff.name, email: staff.email, role: staff.role }
