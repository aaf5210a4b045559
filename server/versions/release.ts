import type { Problem } from '#core/model/compiled.ts'
import type { ContentState } from '#core/publishing/subjects.ts'
import type { Database } from '../database/database.ts'
import type { Media } from './live-content.ts'
import type { Candidate } from './pack-content.ts'
import { liveReleases, missingMedia, switchReleases, type Switch } from './repository.ts'
import { addMissingSnapshot, takeSnapshot } from './snapshots.ts'

/** Where documents come from. */
export interface ContentSource {
  /** Drafts may be among them. */
  documents(): Promise<unknown[]>
  /** By id. One that the store lacks is left out. */
  assets(assetIds: string[]): Promise<Map<string, Media>>
}

const assetIdOf = (src: string) =>
  src.replace(/^\/media\/(.+)\.(\w+)$/, (_match, name: string, extension: string) =>
    [name.includes('-') ? 'image' : 'file', name, extension].join('-'),
  )

const lostAsset = ({ funnel }: Candidate, assetId: string): Problem => ({
  severity: 'error',
  rule: 'missing-asset',
  message: `The picture or file ${assetId} is not in the content store. Upload it again.`,
  documentId: funnel?.documentId ?? assetId,
  documentType: funnel ? 'funnel' : 'sanity.imageAsset',
  path: '',
})

/**
 * Makes live each candidate that passed its checks, and retires the funnels that are no longer published.
 * One that failed is left alone, so its last good version goes on serving. Returns the candidates as judged.
 * With `state`, its subjects that are not among the candidates stay as they are.
 */
export async function release(
  db: Database,
  source: ContentSource,
  candidates: Candidate[],
  now: Date,
  state?: ContentState,
): Promise<Candidate[]> {
  const live = new Map((await liveReleases(db)).map((each) => [each.subject, each]))
  const published = state?.subjects ?? candidates.map(({ subject }) => subject)
  const switches: Switch[] = [...live.keys()]
    .filter((subject) => !published.includes(subject))
    .map((subject) => ({ subject }))
  const media = new Map<string, Media>()
  const judged: Candidate[] = []

  for (const candidate of candidates) {
    const { subject, version } = candidate
    const lost: Problem[] = []
    const current = live.get(subject)
    if (version && version.id === current?.version) {
      if (state && !current.hasSnapshot) await addMissingSnapshot(db, subject, state.inputsOf(subject))
    } else if (version) {
      const wanted = (await missingMedia(db, version.media)).filter((src) => !media.has(src))
      const files = wanted.length > 0 ? await source.assets(wanted.map(assetIdOf)) : undefined
      for (const src of wanted) {
        const file = files?.get(assetIdOf(src))
        if (file) media.set(src, file)
        else lost.push(lostAsset(candidate, assetIdOf(src)))
      }
      if (lost.length === 0)
        switches.push({
          subject,
          to: version,
          snapshot: state && (await takeSnapshot(db, state.inputsOf(subject))),
        })
    }
    judged.push({ ...candidate, problems: [...candidate.problems, ...lost], version: undefined })
  }
  if (switches.length > 0) await switchReleases(db, switches, media, now)
  return judged
}
