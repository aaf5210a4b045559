import { createHash } from 'node:crypto'
import { buffer } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { pack } from 'tar-stream'
import { expect, test } from 'vitest'
import { archiveLimits } from '#core/api/transfer-routes.ts'
import { readArchive } from './read-archive.ts'
import { receive } from './unpack.ts'

const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2"/>'
const hash = createHash('sha1').update(svg).digest('hex')
const assetId = `image-${hash}-3x2-svg`
const imagePath = `images/${hash}-3x2.svg`

const documents = [
  { _id: 'one', _type: 'review', text: 'Grüße, 日本語\u2028' },
  {
    _id: 'drafts.two',
    _type: 'review',
    image: { _type: 'image', asset: { _type: 'reference', _ref: assetId } },
  },
]
const linesWith = (source) => [
  JSON.stringify({ ...documents[0], _rev: 'theirs' }),
  JSON.stringify({ ...documents[1], image: { _type: 'image', _sanityAsset: `image@${source}` } }),
]
const lines = linesWith(`file://./${imagePath}`)
const text = `${lines.join('\n')}\n`

async function tarOf(files) {
  const tar = pack()
  for (const [name, content] of Object.entries(files)) {
    if (content.type) tar.entry({ name, ...content })
    else tar.entry({ name }, content)
  }
  tar.finalize()
  return buffer(tar)
}
const archiveOf = async (data, more = {}) =>
  gzipSync(await tarOf({ 'export/data.ndjson': data, [`export/${imagePath}`]: svg, ...more }))
const read = async (bytes, stored = []) => readArchive(Buffer.from(await bytes), async () => stored)
const documentsIn = (archive) => archive.documents.map(({ document }) => document)

test.each(
  Object.entries({
    'as exported': () => archiveOf(text),
    'with a byte order mark, CRLF and blank lines': () => archiveOf(`\ufeff${lines.join('\r\n\r\n')}`),
    'in UTF-16': () => archiveOf(Buffer.from(`\ufeff${text}`, 'utf16le')),
    'without gzip or a folder': () => tarOf({ './data.ndjson': text, [`./${imagePath}`]: svg }),
    'repacked on macOS': () =>
      archiveOf(text, {
        'export/._data.ndjson': '\0',
        '__MACOSX/export/data.ndjson': '\0',
        'export/images/.DS_Store': '\0',
      }),
    'repacked on Windows': () =>
      tarOf({
        'a\\b\\data.ndjson': text,
        [`a\\b\\images\\${hash}-3x2.svg`]: svg,
        'a\\b\\images\\Thumbs.db': '\0',
      }),
    'with a picture named by hand': () =>
      tarOf({
        'data.ndjson': linesWith('file://./images/caf%C3%A9%201.svg').join('\n'),
        'images/cafe\u0301 1.svg': svg,
      }),
    'with Sanity’s own records': () =>
      archiveOf(
        `${text}{"_id":"_.releases.r","_type":"system.release"}\n{"_id":"versions.r.one","_type":"review"}`,
      ),
  }),
)('an archive %s reads the same', async (_name, make) => {
  const archive = await read(make())
  expect(documentsIn(archive)).toEqual(documents)
  expect(archive.assets.map(({ id, bytes }) => [id, String(bytes)])).toEqual([[assetId, svg]])
})

test('the documents alone will do when the store has their pictures', async () => {
  for (const bytes of [text, gzipSync(text)])
    expect(documentsIn(await read(bytes, [{ _id: assetId, sha1hash: hash }]))).toEqual(documents)
})

const manyLines = (count) =>
  Array.from({ length: count }, (_, index) => `{"_id":"d${index}","_type":"a"}\n`).join('')

test.each([
  [/The file holds no documents/, () => ''],
  [/Line 2 of data.ndjson is not valid JSON/, () => archiveOf(text.slice(0, -9))],
  [/Line 1 is not a document/, () => '[1]'],
  [/Line 3 of data.ndjson has no usable _type/, () => archiveOf(`${text}{"_id":"x"}`)],
  [/Line 1 has an _id that is not/, () => '{"_id":"../x","_type":"a"}'],
  [/Line 3 of data.ndjson repeats the _id one of line 1/, () => archiveOf(text + lines[0])],
  [/Line 1 is not UTF-8/, () => Buffer.from('{"_type":"a","text":"é"}', 'latin1')],
  [/Line 1 is longer than 2 MB/, () => `{"_type":"a","text":"${'x'.repeat(archiveLimits.lineBytes)}"}`],
  [/Line 1 is nested more than 40/, () => `{"_type":"a","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
  [/Line 20001 is past the limit of 20000/, () => manyLines(archiveLimits.documents + 1)],
  [/Line 2 needs images\/\w+-3x2.svg, which is neither/, () => text],
  [/Line 2 takes .* from outside the archive/, () => linesWith('https://example.com/a.png').join('\n')],
  [/Line 2 takes .* from outside the archive/, () => linesWith('file://./images/../../a.png').join('\n')],
  [/3x2.svg is damaged/, () => archiveOf(text, { [`export/${imagePath}`]: svg.slice(0, -3) })],
  [/images\/a.png is not a picture/, () => archiveOf(text, { 'export/images/a.png': 'text' })],
  [/assets.json is not valid JSON/, () => archiveOf(text, { 'export/assets.json': '{' })],
  [/points outside the archive/, () => archiveOf(text, { 'export/../../a': 'a' })],
  [
    /is a link or a device/,
    () => archiveOf(text, { 'export/images/a.png': { type: 'symlink', linkname: 'b' } }),
  ],
  [/holds no data.ndjson/, () => tarOf({ 'a.txt': 'a' })],
  [/holds both/, () => archiveOf(text, { 'export/old.ndjson': text })],
  [/This is a zip file/, () => 'PK\x03\x04'],
  [
    /breaks off in export\/data.ndjson, line \d{3,}/,
    async () => (await archiveOf(manyLines(5000))).subarray(0, 4000),
  ],
  [/breaks off in line \d{3,}/, () => gzipSync(manyLines(5000)).subarray(0, 4000)],
  [/is damaged/, async () => (await archiveOf(text)).subarray(0, -4)],
  [
    /more than 20000 entries/,
    async () =>
      Buffer.concat(Array(archiveLimits.entries + 1).fill((await tarOf({ a: '' })).subarray(0, 512))),
  ],
])('is refused with %s', async (message, make) => {
  await expect(read(make())).rejects.toThrow(message)
})

test('one that is too large, as sent or unpacked, is refused', async () => {
  const headers = new Headers({ 'content-length': String(archiveLimits.bytes + 1) })
  await expect(receive({ headers, body: null })).rejects.toThrow('The archive is larger than 512 MB.')
  const bomb = Buffer.concat(Array(65).fill(gzipSync(Buffer.alloc(archiveLimits.bytes / 64))))
  await expect(read(bomb)).rejects.toThrow('Unpacked, the archive is larger than 512 MB.')
})
