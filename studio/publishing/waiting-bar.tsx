import { Card, Flex, Text } from '@sanity/ui'
import type { NavbarProps } from 'sanity'
import { Link, useRouterState } from 'sanity/router'
import { useMember, useRight } from '../kit/use-member.ts'
import { standingOf } from './standing.ts'
import { usePublications, waitsFor } from './use-publications.ts'

function WaitingBar() {
  const member = useMember()
  const tool = useRouterState((state) => state.tool)
  const [first, ...others] = (usePublications().data ?? []).filter((each) => waitsFor(member, each))
  if (!first || tool === 'publishing') return null
  const { tone, title } = standingOf(first, member)
  return (
    <Card tone={tone} borderBottom padding={3} role="status" aria-label="Waiting for you">
      <Flex justify="center">
        <Text size={1}>
          {first.title}: {title}.{others.length > 0 && ` ${others.length} more waiting.`}{' '}
          <Link href="/studio/publishing">Open Publishing</Link>
        </Text>
      </Flex>
    </Card>
  )
}

/** A request for review, an answer or a failed publish is seen wherever in the Studio one is working. */
export function NavbarWithWaiting(props: NavbarProps) {
  const worksOnContent = useRight('content')
  return (
    <div>
      {props.renderDefault(props)}
      {worksOnContent && <WaitingBar />}
    </div>
  )
}
