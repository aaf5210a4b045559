import { expect, test } from 'vitest'
import { readSettings } from './settings.ts'

test('an empty environment, or one of blanks, gives the defaults', () => {
  const defaults = {
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    mode: 'sandbox',
    apiKey: 'public',
    rateLimits: true,
    adminToken: undefined,
  }
  expect(readSettings({})).toMatchObject(defaults)
  expect(readSettings({ PORT: '', ADMIN_TOKEN: ' ', DATABASE_URL: '' })).toMatchObject(defaults)
})

test('addresses and header names are normalised', () => {
  expect(
    readSettings({ PUBLIC_URL: 'https://Quiz.example.com/', COUNTRY_HEADER: 'CF-IPCountry' }),
  ).toMatchObject({
    publicUrl: 'https://quiz.example.com',
    countryHeader: 'cf-ipcountry',
  })
})

test.each([
  [{ PORT: 'eighty' }, 'The setting PORT must be a whole number from 0 to 65535.'],
  [{ PORT: '70000' }, 'The setting PORT must be a whole number from 0 to 65535.'],
  [{ SANITY_PROJECT_ID: 'abc123' }, /^SANITY_PROJECT_ID needs SANITY_TOKEN/],
  [{ SANITY_PROJECT_ID: 'abc.example.com/' }, /^The setting SANITY_PROJECT_ID must be a project’s id/],
  [{ SANITY_API_HOST: 'http://sanity.example.com' }, /^The setting SANITY_API_HOST must be an https address/],
  [{ MODE: 'prod' }, 'The setting MODE must be sandbox or live.'],
  [{ PUBLIC_URL: 'quiz.example.com' }, 'The setting PUBLIC_URL must look like https://quiz.example.com.'],
  [{ DATABASE_URL: 'mysql://db' }, /^The setting DATABASE_URL must look like postgres:/],
  [{ MODE: 'live', RATE_LIMITS: 'off' }, /^RATE_LIMITS=off/],
])('%j is refused by name', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message)
})
