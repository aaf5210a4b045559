import { CogIcon } from '@sanity/icons/Cog'
import { DocumentsIcon } from '@sanity/icons/Documents'
import { EditIcon } from '@sanity/icons/Edit'
import { Button, Grid, Heading, Stack, Text } from '@sanity/ui'
import { usePaneRouter } from 'sanity/structure'
import { flowPath } from '#core/addresses.ts'
import { useOpenChild } from './beside.tsx'
import { pagesOfFunnel } from './funnel-pages.ts'
import type { Screens } from './screens.ts'

const look = { mode: 'bleed', fontSize: 1, padding: 2, gap: 3, justify: 'flex-start' } as const

const formLinks = [
  { text: 'Landing variants', icon: DocumentsIcon, path: 'landingVariants' },
  { text: 'This funnel only', icon: EditIcon, path: 'patches' },
  { text: 'Settings', icon: CogIcon, path: 'funnelId' },
]

/** The funnel's name and link, and the pages that are about all of it. */
export function FunnelHeader({ screens: { funnel, isPublished } }: { screens: Screens }) {
  const { ChildLink } = usePaneRouter()
  const open = useOpenChild()
  const link = flowPath(funnel.string('funnelId') ?? '')
  const openPath = open?.id === funnel.id && !open.params?.target ? open.params?.path : undefined
  return (
    <Stack gap={3}>
      <Stack gap={3} paddingX={2}>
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
      <Grid gap={1} style={{ gridTemplateColumns: '1fr 1fr' }}>
        {pagesOfFunnel().map(({ id, title, icon }) => (
          <Button
            key={id}
            {...look}
            as={ChildLink}
            childId={id}
            icon={icon}
            text={title}
            selected={open?.id === id}
          />
        ))}
        {formLinks.map(({ path, ...names }) => (
          <Button
            key={path}
            {...look}
            {...names}
            as={ChildLink}
            childId={funnel.id}
            childParameters={{ type: 'funnel', path }}
            selected={openPath?.startsWith(path)}
          />
        ))}
      </Grid>
    </Stack>
  )
}
