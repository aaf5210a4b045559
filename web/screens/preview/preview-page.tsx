'use client'

import { useSearchParams } from 'next/navigation'
import { lazy, Suspense, useEffect, useEffectEvent, useSyncExternalStore } from 'react'
import { previewUrl, readPreviewAddress, type PreviewAddress } from '#core/preview/address.ts'
import { DraftSite } from './draft-site.tsx'
import { PreviewBar } from './preview-bar.tsx'
import { PreviewNotice } from './preview-notice.tsx'
import { PreviewScreens } from './preview-screens.tsx'
import { useDraft } from './use-draft.ts'

const StudioLink = lazy(() => import('./studio-link.tsx'))

const useIsFramed = () =>
  useSyncExternalStore(
    () => () => {},
    () => window.parent !== window,
    () => false,
  )

/** A funnel's draft, in the Studio's frame or behind a share link. Its address is all that says where it is. */
export function PreviewPage({ passwordMinLength }: { passwordMinLength: number }) {
  const address = readPreviewAddress(useSearchParams())
  const { draft, fault, isCurrent } = useDraft(address)
  const isInStudio = useIsFramed() && !address.share
  const staffDraft = draft && 'funnel' in draft ? draft : undefined

  function go(
    change: PreviewAddress,
    how: 'pushState' | 'replaceState' = isInStudio ? 'replaceState' : 'pushState',
  ) {
    history[how](null, '', previewUrl({ ...address, ...change }))
  }

  // The server chose the funnel and the language. Naming them keeps a later edit from moving the preview.
  const settle = useEffectEvent(() => {
    if (!staffDraft || !isCurrent) return
    const { funnel, language, documentScreen, isBorrowed } = staffDraft
    const screen = address.screen ?? documentScreen ?? 'landing'
    const settled = {
      ...address,
      funnel,
      language,
      screen,
      document: isBorrowed ? address.document : undefined,
    }
    if (previewUrl(settled) !== previewUrl(address)) go(settled, 'replaceState')
  })
  useEffect(() => settle(), [staffDraft, isCurrent, address.screen])

  const key = address.screen ?? staffDraft?.documentScreen
  const screen = draft?.screens.find((each) => each.key === key) ?? draft?.screens[0]
  return (
    <>
      {isInStudio && (
        <Suspense>
          <StudioLink draft={staffDraft} />
        </Suspense>
      )}
      {draft && screen ? (
        <>
          {!isInStudio && <PreviewBar draft={draft} screen={screen} address={address} go={go} />}
          {fault && <PreviewNotice text={fault} isBanner />}
          <DraftSite
            draft={draft}
            region={address.region}
            passwordMinLength={passwordMinLength}
            onHome={() => go({ screen: 'landing' })}
          >
            <PreviewScreens
              key={[staffDraft?.funnel, address.answers].join()}
              draft={draft}
              screen={screen}
              address={address}
              holdsLoaders={isInStudio}
              show={(next) => go({ screen: next })}
            />
          </DraftSite>
        </>
      ) : (
        <PreviewNotice
          title={fault && 'This preview cannot be shown'}
          text={fault ?? 'Loading the preview…'}
        />
      )}
    </>
  )
}
