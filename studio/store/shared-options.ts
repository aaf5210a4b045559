import type { WorkspaceOptions } from 'sanity'

const off = { enabled: false }

/** The same Studio on either store: the embedded one lacks these services, and our publishing does not know of them. */
export const sharedOptions = {
  // groq-js has no text::query.
  search: { strategy: 'groqLegacy' },
  releases: off,
  scheduledDrafts: off,
  scheduledPublishing: off,
  tasks: off,
  announcements: off,
  mediaLibrary: off,
  apps: { canvas: off },
  document: { comments: off },
} satisfies Partial<WorkspaceOptions>
