import { Card, Dialog, Flex, Stack, Text, TextArea } from '@sanity/ui'
import { useState } from 'react'
import { longestNote, type ListedPublication } from '#core/api/publishing-routes.ts'
import { callApi } from '../api.ts'
import { Labelled } from '../kit/labelled.tsx'
import { Loaded } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { useApi } from '../kit/use-api.ts'
import { useMember } from '../kit/use-member.ts'
import { useTask } from '../kit/use-task.ts'
import { ChangeCard } from './change-card.tsx'
import { ImpactNotes } from './impact-notes.tsx'
import { standingOf } from './standing.ts'
import { instantOf, TimeField, tomorrowMorning } from './time-field.tsx'
import { reloadLists } from './use-publications.ts'
import { moment } from './words.ts'

function Conversation({
  publication: { author, note, createdAt, messages },
}: {
  publication: ListedPublication
}) {
  const said = [
    ...(note ? [{ name: author.name, text: note, approves: false, at: createdAt }] : []),
    ...messages,
  ]
  return said.map(({ name, text, approves, at }, index) => (
    <Card key={index} tone={approves ? 'positive' : 'transparent'} radius={2} padding={3}>
      <Stack gap={3}>
        <Text size={1} muted>
          <strong>{name}</strong> {approves && 'approved'} · {moment(at)}
        </Text>
        {text && (
          <Text size={1} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {text}
          </Text>
        )}
      </Stack>
    </Card>
  ))
}

const cancelTexts: Partial<Record<ListedPublication['state'], string>> = {
  review: 'Close the request',
  approved: 'Close the request',
  scheduled: 'Cancel this publish',
  failed: 'Dismiss',
}

/** A review, or a publish that is scheduled or has failed: what it holds, and what can be done with it. */
export function PublicationDialog({
  publication,
  onClose,
}: {
  publication: ListedPublication
  onClose: () => void
}) {
  const { id, state, title, author } = publication
  const member = useMember()
  const details = useApi('GET /admin/publishing/publications/:id/changes', { id })
  const { run, isBusy } = useTask()
  const [text, setText] = useState('')
  const [time, setTime] = useState<string>()
  const now = details.data?.now
  const isInReview = state === 'review' || state === 'approved'
  const isReady = state === 'approved' || state === 'scheduled'
  const cancelText = cancelTexts[state]

  const act = (task: () => Promise<unknown>, done: string, then: () => void) => async () => {
    if (await run(task, done)) then()
    await reloadLists()
  }
  const reply = (approves: boolean) =>
    act(
      () => callApi('POST /admin/publishing/publications/:id/replies', { id, text, approves }),
      approves ? 'Approved' : 'Reply sent',
      () => setText(''),
    )
  const send = (typed?: string) =>
    act(
      () => callApi('POST /admin/publishing/publications/:id/send', { id, at: typed && instantOf(typed) }),
      typed ? 'Scheduled' : 'Published, and live',
      onClose,
    )
  const cancel = act(
    () => callApi('POST /admin/publishing/publications/:id/cancel', { id }),
    'Done. The drafts are still there.',
    onClose,
  )

  const footer = (
    <Flex gap={2} justify="flex-end" padding={3} wrap="wrap">
      {cancelText && <SmallButton tone="critical" text={cancelText} disabled={isBusy} onClick={cancel} />}
      {isInReview && (
        <SmallButton text="Send reply" disabled={isBusy || !text.trim()} onClick={reply(false)} />
      )}
      {state === 'review' && member?.id !== author.id && (
        <SmallButton tone="primary" text="Approve" disabled={isBusy || !now} onClick={reply(true)} />
      )}
      {isReady && now && time === undefined && (
        <SmallButton text="Set a time…" onClick={() => setTime(tomorrowMorning(now))} />
      )}
      {isReady && (
        <SmallButton
          tone="primary"
          text={time === undefined ? 'Publish now' : 'Schedule'}
          disabled={isBusy || time === ''}
          onClick={send(time)}
        />
      )}
    </Flex>
  )
  return (
    <Dialog id={id} header={title} footer={footer} width={2} zOffset={1000} onClose={onClose}>
      <Stack gap={3} padding={4}>
        <Note {...standingOf(publication, member)}>
          {publication.failure && <Text size={1}>{publication.failure}</Text>}
        </Note>
        {now && time !== undefined && <TimeField now={now} value={time} onChange={setTime} />}
        <Conversation publication={publication} />
        <Loaded from={details}>
          {({ changes, affected }) => (
            <>
              <ImpactNotes affected={affected} onLeave={onClose} />
              {changes.map((change) => (
                <ChangeCard
                  key={change.id}
                  change={change}
                  remarks={[
                    change.isEditedSince && 'Its draft has changed since, and that is no part of this.',
                  ]}
                  onLeave={onClose}
                />
              ))}
            </>
          )}
        </Loaded>
        {isInReview && (
          <Card paddingTop={3}>
            <Labelled label="Your reply">
              <TextArea
                rows={2}
                fontSize={1}
                maxLength={longestNote}
                value={text}
                onChange={({ currentTarget }) => setText(currentTarget.value)}
              />
            </Labelled>
          </Card>
        )}
      </Stack>
    </Dialog>
  )
}
