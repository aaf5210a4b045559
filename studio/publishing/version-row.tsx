import { Badge, Card, Flex, Stack, Text } from '@sanity/ui'
import { useToast } from '@sanity/ui/toast'
import { useState } from 'react'
import type { Affected, ListedVersion } from '#core/api/publishing-routes.ts'
import { callApi } from '../api.ts'
import { ConfirmDialog } from '../kit/confirm-dialog.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { useApi } from '../kit/use-api.ts'
import { useRight } from '../kit/use-member.ts'
import { useTask } from '../kit/use-task.ts'
import { ChangeCard } from './change-card.tsx'
import { ImpactNotes } from './impact-notes.tsx'
import { reloadLists } from './use-publications.ts'
import { listed, moment } from './words.ts'

function summaryOf({ comparison, changed, changedCount, hasDocuments, restoredFrom }: ListedVersion): string {
  if (!hasDocuments)
    return 'From before documents were kept with versions, so it can be neither compared nor brought back.'
  if (comparison === 'first') return 'The first version.'
  if (comparison === 'unknown') return 'The version before it kept no documents to compare with.'
  if (changedCount === 0)
    return 'No document of its own changed. An upgrade of the software can make a new version.'
  return `${restoredFrom ? `Rolled back to ${moment(restoredFrom)}. ` : ''}${[...changed, ...(changedCount > changed.length ? [`${changedCount - changed.length} more`] : [])].join(' · ')}`
}

function Changes({ release }: { release: number }) {
  const changes = useApi('GET /admin/versions/:release/changes', { release })
  return (
    <Loaded from={changes}>
      {(all) => all.map((change) => <ChangeCard key={change.id} change={change} />)}
    </Loaded>
  )
}

export function VersionRow({ version, isOfFunnel }: { version: ListedVersion; isOfFunnel: boolean }) {
  const { release, liveFrom, liveUntil, isSameAsLive, withdrawn, by, note, changedCount, hasDocuments } =
    version
  const toast = useToast()
  const { run, isBusy } = useTask()
  const mayWithdraw = useRight('prices')
  const [showsChanges, setShowsChanges] = useState(false)
  const [others, setOthers] = useState<Affected[]>()
  const [isWithdrawing, setIsWithdrawing] = useState(false)
  const isPast = isOfFunnel && liveUntil !== undefined && !isSameAsLive && !withdrawn

  async function rollBack(changesOthers: boolean) {
    const { isDone, affected } = await callApi('POST /admin/versions/:release/roll-back', {
      release,
      changesOthers,
    })
    if (!isDone) return setOthers(affected)
    toast.push({
      status: 'success',
      title: 'Rolled back, and live',
      description: 'Your drafts are as you left them.',
      closable: true,
    })
    await reloadLists()
  }

  async function withdraw() {
    await callApi('POST /admin/versions/:release/withdraw', { release })
    await reloadLists()
  }

  return (
    <Card as="li" border radius={2} padding={3} data-testid="version">
      <Stack gap={3}>
        <Flex gap={2} align="center" wrap="wrap" style={{ minHeight: 21 }}>
          <Text size={1} weight="semibold">
            {moment(liveFrom)}
          </Text>
          {by.length > 0 && (
            <Text size={1} muted>
              by {listed(by)}
            </Text>
          )}
          {!liveUntil && <Badge tone="positive">Live</Badge>}
          {isSameAsLive && <Badge>Same as the live one</Badge>}
          {withdrawn && <Badge tone="critical">Withdrawn</Badge>}
        </Flex>
        {note && <Text size={1}>“{note}”</Text>}
        <Text size={1} muted>
          {summaryOf(version)}
        </Text>
        {withdrawn && (
          <Text size={1} muted>
            {withdrawn.by} withdrew it on {moment(withdrawn.at)}.
          </Text>
        )}
        {(changedCount > 0 || isPast) && (
          <Flex gap={2} wrap="wrap" paddingTop={1}>
            {changedCount > 0 && (
              <SmallButton
                text={showsChanges ? 'Hide changes' : 'Show changes'}
                onClick={() => setShowsChanges(!showsChanges)}
              />
            )}
            {isPast && hasDocuments && (
              <SmallButton
                text="Roll back to this"
                disabled={isBusy}
                onClick={() => run(() => rollBack(false))}
              />
            )}
            {isPast && mayWithdraw && (
              <SmallButton tone="critical" text="Withdraw…" onClick={() => setIsWithdrawing(true)} />
            )}
          </Flex>
        )}
        {showsChanges && <Changes release={release} />}
      </Stack>
      {others && (
        <ConfirmDialog
          title="Roll back shared parts too?"
          confirmText="Roll back"
          onConfirm={() => rollBack(true)}
          onClose={() => setOthers(undefined)}
        >
          <ImpactNotes affected={others} />
        </ConfirmDialog>
      )}
      {isWithdrawing && (
        <ConfirmDialog
          title={`Withdraw the version of ${moment(liveFrom)}?`}
          confirmText="Withdraw"
          tone="critical"
          onConfirm={withdraw}
          onClose={() => setIsWithdrawing(false)}
        >
          Visitors who are still on it keep their answers and get the live version’s prices. Nobody can buy at
          its prices any more, even in a checkout that is open. Those who have bought keep their terms. This
          cannot be undone.
        </ConfirmDialog>
      )}
    </Card>
  )
}
