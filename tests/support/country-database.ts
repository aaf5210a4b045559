import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

// Writes the MaxMind DB format, as far as a few short records need it.

const control = (type, size) => Buffer.from(type < 8 ? [(type << 5) | size] : [size, type - 7])

function encode(value) {
  if (typeof value === 'string') return Buffer.concat([control(2, value.length), Buffer.from(value)])
  if (typeof value === 'number') return Buffer.concat([control(6, 2), Buffer.from([value >> 8, value])])
  if (Array.isArray(value)) return Buffer.concat([control(11, value.length), ...value.map(encode)])
  const entries = Object.entries(value)
  return Buffer.concat([control(7, entries.length), ...entries.flat().map(encode)])
}

/** `networks` maps the leading numbers of IPv4 addresses, such as `203.0.113`, to a record. */
export function countryDatabase(networks, type = 'Test-Country') {
  const nodes = [[]]
  const records = []
  for (const [network, record] of Object.entries(networks)) {
    const bits = network.split('.').flatMap((part) => Number(part).toString(2).padStart(8, '0').split(''))
    let node = nodes[0]
    for (const bit of bits.slice(0, -1)) node = nodes[(node[bit] ??= nodes.push([]) - 1)]
    node[bits.at(-1)] = { offset: Buffer.concat(records).length }
    records.push(encode(record))
  }
  const tree = Buffer.alloc(nodes.length * 6)
  for (const [index, to] of nodes.flatMap((node) => [node[0], node[1]]).entries()) {
    tree.writeUIntBE(
      typeof to === 'object' ? nodes.length + 16 + to.offset : (to ?? nodes.length),
      index * 3,
      3,
    )
  }
  const metadata = {
    node_count: nodes.length,
    record_size: 24,
    ip_version: 4,
    database_type: type,
    languages: ['en'],
    binary_format_major_version: 2,
    binary_format_minor_version: 0,
    build_epoch: 1,
    description: { en: 'For tests' },
  }
  const marker = Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1')
  return Buffer.concat([tree, Buffer.alloc(16), ...records, marker, encode(metadata)])
}

export const inCountry = (iso_code) => ({ country: { iso_code } })

export function savedDatabase(bytes) {
  const file = path.join(mkdtempSync(path.join(tmpdir(), 'funnelwright-countries-')), 'countries.mmdb')
  writeFileSync(file, bytes)
  return file
}
