import { readFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { Reader, type CountryResponse } from 'maxmind'
import { parseCountry } from '#core/regions.ts'
import { StartupError } from './startup-error.ts'

export interface CountrySettings {
  countryHeader: string | undefined
  countryDatabase?: string | undefined
}

/** MaxMind and DB-IP nest the code. IPinfo and others give it plainly. */
type Located = CountryResponse & { country_code?: string }

const mostProxies = 5
const readers = new Map<string, Reader<Located>>()

function openDatabase(file: string): Reader<Located> {
  const refusal = (fault: string) => new StartupError(`COUNTRY_DATABASE names ${file}, which ${fault}.`)
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    throw refusal(`cannot be read (${(error as NodeJS.ErrnoException).code})`)
  }
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw refusal('is still compressed: unpack the .mmdb file in it')
  let reader: Reader<Located>
  try {
    reader = new Reader(bytes)
  } catch {
    throw refusal('is not a whole MaxMind-format (.mmdb) database')
  }
  const { databaseType } = reader.metadata
  if (/\b(asn|isp|domain|anonymous|connection)\b/i.test(databaseType) && !/country|city/i.test(databaseType))
    throw refusal(`is a database of the type ${databaseType}, with no countries in it`)
  return reader
}

/** Read once, so a newer file takes a restart. */
export function countryDatabaseAt(file: string): Reader<Located> {
  const reader = readers.get(file) ?? openDatabase(file)
  readers.set(file, reader)
  return reader
}

function lookUp(reader: Reader<Located>, given: string): string | undefined {
  const address = given.trim().replace(/^::ffff:(?=\d+\.)/i, '')
  const version = isIP(address)
  if (version === 0 || version > reader.metadata.ipVersion) return undefined
  const found = reader.get(address)
  const codes = [
    found?.country?.iso_code,
    found?.country_code,
    found?.country,
    found?.registered_country?.iso_code,
  ]
  return parseCountry(codes.find((code) => typeof code === 'string'))
}

/** The one answer for pages, files and the API. The header wins over the database. */
export function countryOf(
  { countryHeader, countryDatabase }: CountrySettings,
  header: (name: string) => string | undefined,
  peer: string | undefined,
): string | undefined {
  const named = countryHeader && parseCountry(header(countryHeader))
  if (named || !countryDatabase) return named || undefined
  const reader = countryDatabaseAt(countryDatabase)
  // A proxy on a private network is in no country, so the search goes on to whoever it forwarded for.
  const forwarded = header('x-forwarded-for')?.split(',').slice(-mostProxies).toReversed() ?? []
  for (const address of [peer ?? '', ...forwarded]) {
    const country = lookUp(reader, address)
    if (country) return country
  }
  return undefined
}
