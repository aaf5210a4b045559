import { RestoreIcon } from '@sanity/icons/Restore'
import { TagsIcon } from '@sanity/icons/Tags'
import type { ComponentType } from 'react'
import type { UserViewComponent } from 'sanity/structure'
import { FunnelExperiments } from './experiments/funnel-experiments.tsx'
import { mailPreviewView } from './inbox/template-preview.tsx'
import { CloneButton } from './patches/clone-button.tsx'
import { CloneNote } from './patches/clone-note.tsx'
import { PricesPage } from './patches/prices-page.tsx'
import { FunnelPreviewButton } from './preview/preview-button.tsx'
import { FunnelPublications } from './publishing/publication-notes.tsx'
import { PublishFunnelButton } from './publishing/publish-button.tsx'
import { VersionsPage } from './publishing/versions-page.tsx'

export interface FunnelProps {
  /** The funnel's `_id`, without `drafts.`. */
  funnelId: string
}

interface Titled {
  id: string
  title: string
  icon: ComponentType
}

/** Listed above a funnel's screens. Each opens beside them, at /structure/funnel;<_id>;<id>. */
export const funnelPages: (Titled & { component: ComponentType<FunnelProps> })[] = [
  { id: 'prices', title: 'Regions and prices', icon: TagsIcon, component: PricesPage },
  { id: 'versions', title: 'Versions', icon: RestoreIcon, component: VersionsPage },
]

/** In the bar under a funnel's screens, from left to right. */
export const funnelButtons: ComponentType<FunnelProps>[] = [FunnelPreviewButton, PublishFunnelButton]

/** Notes above a funnel's screens. One with nothing to say returns null. */
export const funnelNotes: ComponentType<FunnelProps>[] = [CloneNote, FunnelPublications, FunnelExperiments]

/** Beside Duplicate, at the end of a funnel's screens. */
export const funnelMakers: ComponentType<FunnelProps>[] = [CloneButton]

/** Tabs beside a document's form. */
export const documentViews: (Titled & { component: UserViewComponent; isFor(type: string): boolean })[] = [
  mailPreviewView,
]
