import { deflateSync, inflateSync } from 'node:zlib'

export type Column = Uint16Array | Float64Array

const alignment = 8
const padded = (length: number) => Math.ceil(length / alignment) * alignment

interface Header<Rest> {
  format: 1
  columns: [name: string, length: number, isWide: boolean][]
  rest: Rest
}

/** Lists of numbers as their raw bytes, behind a JSON header that also carries `rest`. Deflated. */
export function packColumns(columns: Record<string, number[]>, rest: unknown): Buffer {
  const typed = Object.entries(columns).map(([name, numbers]) => {
    const isWide = numbers.some((number) => number !== (number & 0xffff))
    return { name, isWide, array: isWide ? new Float64Array(numbers) : new Uint16Array(numbers) }
  })
  const header: Header<unknown> = {
    format: 1,
    columns: typed.map(({ name, array, isWide }) => [name, array.length, isWide]),
    rest,
  }
  const parts = [
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...typed.map(({ array }) => Buffer.from(array.buffer)),
  ]
  const aligned = parts.flatMap((part) => [part, Buffer.alloc(padded(part.length) - part.length)])
  return deflateSync(Buffer.concat(aligned), { level: 3 })
}

export function unpackColumns<Name extends string, Rest>(packed: Uint8Array) {
  const plain = inflateSync(packed, { chunkSize: 2 ** 18 })
  const headerEnd = plain.indexOf('\n')
  const header = JSON.parse(plain.toString('utf8', 0, headerEnd)) as Header<Rest>
  // A copy of its own, which starts at an address that typed arrays accept.
  const { buffer } = new Uint8Array(plain.subarray(padded(headerEnd + 1)))
  const columns: Record<string, Column> = {}
  let offset = 0
  for (const [name, length, isWide] of header.columns) {
    const column = isWide ? new Float64Array(buffer, offset, length) : new Uint16Array(buffer, offset, length)
    columns[name] = column
    offset += padded(column.byteLength)
  }
  // Parsed JSON takes about three times the room of its text.
  const memory = buffer.byteLength + 3 * headerEnd
  return { columns: columns as Record<Name, Column>, rest: header.rest, memory }
}
