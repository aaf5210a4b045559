import { pipeline, Readable } from 'node:stream'
import { createGzip } from 'node:zlib'
import { pack } from 'tar-stream'

export type PackedFile = [path: string, content: Buffer | string]

/** A failure on the way ends the stream without its checksum, so that no reader takes the archive for whole. */
export function packFiles(
  folder: string,
  files: AsyncIterable<PackedFile>,
  onFailure: (error: unknown) => void,
): Readable {
  const tar = pack()
  async function fill() {
    for await (const [path, content] of files)
      await new Promise((resolve, reject) => {
        tar
          .entry({ name: `${folder}/${path}` }, content, (error) =>
            error ? reject(error) : resolve(undefined),
          )
          .on('error', reject)
      })
    tar.finalize()
  }
  fill().catch((error: Error) => {
    onFailure(error)
    tar.destroy(error)
  })
  return pipeline(Readable.from(tar), createGzip(), () => undefined)
}
