import { createReadStream, createWriteStream } from 'node:fs'
import { rename, rm, stat } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { archiveLimits, inMegabytes } from '#core/api/transfer-routes.ts'
import { counted } from './import-summary.ts'
import { CommandError, fetchAsAdmin, type ServerOptions } from './server-client.ts'

/** Reads it to its checksum, which an archive that broke off does not have. */
async function unpackedSizeOf(file: string): Promise<number> {
  let size = 0
  await pipeline(createReadStream(file), createGunzip(), async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) size += chunk.length
  })
  return size
}

export async function exportContent(
  options: ServerOptions & { out: string; funnel?: string },
): Promise<void> {
  const { out, funnel } = options
  const existing = await stat(out).catch(() => undefined)
  if (existing && !existing.isFile()) throw new CommandError(`--out must name a file, and ${out} is not one.`)
  const { body, headers } = await fetchAsAdmin(options, 'GET /admin/content/export', { query: { funnel } })

  // An earlier archive of that name stays until this one is whole.
  const partial = `${out}.${process.pid}.partial`
  try {
    await pipeline(body ?? [], createWriteStream(partial))
    if ((await unpackedSizeOf(partial)) > archiveLimits.bytes)
      console.error(
        `An import takes at most ${inMegabytes(archiveLimits.bytes)}. To move this, export each funnel with --funnel.`,
      )
    await rename(partial, out)
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined)
    const { syscall, code } = error as NodeJS.ErrnoException
    throw new CommandError(
      syscall
        ? `${out} cannot be written (${code}).`
        : 'The export broke off, and nothing was saved. The server’s log says why.',
    )
  }

  const [documents, assets] = [Number(headers.get('x-documents')), Number(headers.get('x-assets'))]
  console.log(
    options.json
      ? JSON.stringify({ file: out, funnel, documents, assets, bytes: (await stat(out)).size }, null, 2)
      : `Wrote ${counted(documents, 'document')} and ${counted(assets, 'picture or file', 'pictures and files')} to ${out}.`,
  )
}
