import { AddUserIcon } from '@sanity/icons/AddUser'
import { Button, Card, Grid, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import type { IssuedLink } from '#core/api/people-routes.ts'
import { roleDescriptions, type StaffRole } from '#core/staff/rights.ts'
import { callApi } from '../api.ts'
import { Loaded } from '../kit/loaded.tsx'
import { ToolPage } from '../kit/tool-page.tsx'
import { useApi } from '../kit/use-api.ts'
import { useTask } from '../kit/use-task.ts'
import { InviteDialog } from './invite-dialog.tsx'
import { dayOf, IssuedLinkNote } from './issued-link-note.tsx'
import { MemberRow } from './member-row.tsx'
import { PersonRow } from './person-row.tsx'

function Roles() {
  return (
    <Grid gap={3} style={{ gridTemplateColumns: 'repeat(auto-fit, minmax(11rem, 1fr))' }}>
      {Object.values(roleDescriptions).map(({ title, may }) => (
        <Card key={title} tone="transparent" radius={3} padding={3}>
          <Stack gap={3}>
            <Text size={1} weight="semibold">
              {title}
            </Text>
            <Text size={1} muted>
              {may}
            </Text>
          </Stack>
        </Card>
      ))}
    </Grid>
  )
}

export default function PeopleTool() {
  const people = useApi('GET /admin/people')
  const { run } = useTask()
  const [isInviting, setIsInviting] = useState(false)
  const [issued, setIssued] = useState<IssuedLink & { email: string }>()

  async function invite(email: string, role: StaffRole) {
    setIssued({ email, ...(await callApi('POST /admin/people/invitations', { email, role })) })
    people.reload()
  }
  async function withdraw(id: string) {
    await callApi('DELETE /admin/people/invitations', { id })
    setIssued(undefined)
    people.reload()
  }
  const passwordLink = async (email: string) =>
    setIssued({ email, ...(await callApi('POST /admin/people/password-link', { email })) })

  return (
    <ToolPage
      title="People"
      intro="Who can sign in to the Studio, and what each may do."
      actions={
        <Button icon={AddUserIcon} tone="primary" text="Invite someone" onClick={() => setIsInviting(true)} />
      }
    >
      {issued && <IssuedLinkNote {...issued} />}
      <Loaded from={people}>
        {({ members, invitations }) => (
          <Stack as="ul" gap={2}>
            {members.map((member) => (
              <MemberRow
                key={member.id}
                member={member}
                onChanged={people.reload}
                onPasswordLink={() => passwordLink(member.email)}
              />
            ))}
            {invitations.map(({ id, email, role, expires_at }) => (
              <PersonRow
                key={id}
                name={email}
                detail={`${roleDescriptions[role].title}, invited. The link works until ${dayOf(expires_at)}.`}
              >
                <Button
                  mode="bleed"
                  fontSize={1}
                  text="New link"
                  onClick={() => void run(() => invite(email, role))}
                />
                <Button
                  mode="bleed"
                  tone="critical"
                  fontSize={1}
                  text="Withdraw"
                  onClick={() => void run(() => withdraw(id), 'Invitation withdrawn')}
                />
              </PersonRow>
            ))}
          </Stack>
        )}
      </Loaded>
      <Roles />
      {isInviting && <InviteDialog onInvite={invite} onClose={() => setIsInviting(false)} />}
    </ToolPage>
  )
}
