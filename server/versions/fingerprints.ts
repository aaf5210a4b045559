import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import type { ContentDocument } from '#core/publishing/drafts.ts'
import { oncePerRevision } from '#core/publishing/references.ts'
import { siteSubject, type ContentState } from '#core/publishing/subjects.ts'
import { packagePath } from '../platform/package-root.ts'

const hashOf = (text: string) => createHash('sha256').update(text).digest('base64url').slice(0, 27)

/** A document without what the store stamps on it. */
export function contentOf({
  _rev,
  _createdAt,
  _updatedAt,
  _id,
  _type,
  ...fields
}: ContentDocument): ContentDocument {
  return { _id, _type, ...fields }
}

/** A draft has the same before it is published and after, so what was compiled to check it is used again. */
export const contentHashOf = oncePerRevision((document) => hashOf(JSON.stringify(contentOf(document))))

/** Changes with the compiler's code, its libraries and the formats of prices, so that an upgrade compiles afresh. */
function compilerStamp(): string {
  const isBundled = import.meta.filename.endsWith('.js')
  const folders = isBundled ? [import.meta.dirname] : [packagePath('core'), import.meta.dirname]
  const code = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[jt]s$/.test(file))
      .toSorted()
      .map((file) => readFileSync(path.join(folder, file), 'utf8')),
  )
  return hashOf(
    [process.version, process.versions.icu, readFileSync(packagePath('package.json')), ...code].join(),
  )
}

let stamp: string | undefined

/** Equal fingerprints compile to the same. The site's covers every document, since its checks count them all. */
export function fingerprintOf(subject: string, state: ContentState): string {
  const inputs = subject === siteSubject ? state.documents : state.inputsOf(subject)
  const rivals = state.rivalsOf(subject).map((rival) => contentHashOf(rival) + String(rival._createdAt))
  return hashOf(
    [(stamp ??= compilerStamp()), subject, ...[...inputs.map(contentHashOf), ...rivals].toSorted()].join(),
  )
}
