import { CogIcon } from '@sanity/icons/Cog'
import { CopyIcon } from '@sanity/icons/Copy'
import { DocumentsIcon } from '@sanity/icons/Documents'
import { EditIcon } from '@sanity/icons/Edit'
import { Button, Flex, Heading, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import { usePaneRouter } from 'sanity/structure'
import { flowPath } from '#core/addresses.ts'
import { DuplicateFunnelDialog } from '../funnels/duplicate-funnel-dialog.tsx'
import { pagesOfFunnel } from './funnel-pages.ts'
import { useOpenChild } from './screen-link.tsx'
import type { Screens } from './screens.ts'

const small = { mode: 'ghost', fontSize: 1, padding: 2 } as const

const formLinks = [
  { text: 'Landing variants', icon: DocumentsIcon, path: 'landingVariants' },
  { text: 'This funnel only', icon: EditIcon, path: 'patches' },
  { text: 'Settings', icon: CogIcon, path: 'funnelId' },
]

/** The funnel's name and link, and the pages that are about all of it. */
export function FunnelHeader({ screens: { funnel, isPublished } }: { screens: Screens }) {
  const { ChildLink } = usePaneRouter()
  const open = useOpenChild()
  const [isDuplicating, setIsDuplicating] = useState(false)
  const link = flowPath(funnel.string('funnelId') ?? '')
  return (
    <Stack gap={4}>
      <Stack gap={3}>
        <Heading as="h1" size={1}>
          {funnel.string('title') ?? 'Funnel with no name'}
        </Heading>
        <Text size={1} muted textOverflow="ellipsis">
          {isPublished(funnel.id) ? (
            <a href={link} target="_blank" rel="noreferrer">
              {link}
            </a>
          ) : (
            `${link} · not published yet`
          )}
        </Text>
      </Stack>
      <Flex gap={2} wrap="wrap">
        {pagesOfFunnel().map(({ id, title, icon }) => (
          <Button
            key={id}
            {...small}
            as={ChildLink}
            childId={id}
            icon={icon}
            text={title}
            selected={open?.id === id}
          />
        ))}
        {formLinks.map(({ path, ...link }) => (
          <Button
            key={path}
            {...small}
            {...link}
            as={ChildLink}
            childId={funnel.id}
            childParameters={{ type: 'funnel', path }}
          />
        ))}
        <Button {...small} icon={CopyIcon} text="Duplicate" onClick={() => setIsDuplicating(true)} />
      </Flex>
      {isDuplicating && (
        <DuplicateFunnelDialog funnelId={funnel.id} onClose={() => setIsDuplicating(false)} />
      )}
    </Stack>
  )
}
