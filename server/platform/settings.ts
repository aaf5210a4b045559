import path from 'node:path'
import { z } from 'zod'
import { StartupError } from './startup-error.ts'

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error })
}

const environment = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host/database' })
    .optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must look like https://quiz.example.com' }).optional(),
  MODE: z.enum(['sandbox', 'live'], { error: 'must be sandbox or live' }).default('sandbox'),
  API_KEY: z
    .string()
    .regex(/^[\x21-\x7e]{1,200}$/, { error: 'must be 1 to 200 visible ASCII characters' })
    .default('public'),
  ADMIN_TOKEN: z.string().optional(),
  COUNTRY_HEADER: z
    .string()
    .regex(/^[\w-]+$/, { error: 'must be the name of a request header, such as cf-ipcountry' })
    .optional(),
  RATE_LIMITS: z.enum(['on', 'off'], { error: 'must be on or off' }).default('on'),
  PASSWORD_MIN_LENGTH: wholeNumber(1, 128).default(1),
  // Refused, so that nobody edits the embedded store in the belief that it is the hosted one.
  SANITY_PROJECT_ID: z
    .never({ error: 'cannot be used, since hosted Sanity is not supported yet' })
    .optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], {
      error: 'must be debug, info, warn, error or silent',
    })
    .default('warn'),
})

export type Settings = ReturnType<typeof readSettings>

export function readSettings(variables: Record<string, string | undefined>) {
  // Compose files and hosting panels pass an unset variable as an empty one.
  const given = Object.entries(variables).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  )
  const parsed = environment.safeParse(Object.fromEntries(given))
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`)
    throw new StartupError(`The setting ${[...new Set(faults)].join(', and ')}.`)
  }
  const env = parsed.data
  if (env.MODE === 'live' && env.RATE_LIMITS === 'off') {
    throw new StartupError('RATE_LIMITS=off is for load tests and cannot be used with MODE=live.')
  }
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: path.resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    /** An origin, with no trailing slash. */
    publicUrl: new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`).origin,
    mode: env.MODE,
    apiKey: env.API_KEY,
    adminToken: env.ADMIN_TOKEN,
    countryHeader: env.COUNTRY_HEADER?.toLowerCase(),
    rateLimits: env.RATE_LIMITS === 'on',
    passwordMinLength: env.PASSWORD_MIN_LENGTH,
    logLevel: env.LOG_LEVEL,
  }
}
