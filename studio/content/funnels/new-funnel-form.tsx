import { Button, Heading, Select, Stack, Text, TextInput } from '@sanity/ui'
import { useMemo, useState, type FormEvent } from 'react'
import { useClient } from 'sanity'
import useSWR from 'swr'
import { lastResortLanguage } from '#core/content/languages.ts'
import { Library } from '#core/content/library.ts'
import { textLimits } from '#core/content/limits.ts'
import type { PublishedSetsQueryResult } from '#schemas/generated/sanity-types.ts'
import { publishedSetsQuery } from '#schemas/queries.ts'
import type { FunnelProps } from '../../funnel-extras.ts'
import { Labelled } from '../../kit/labelled.tsx'
import { useSiteDocuments } from '../../kit/use-funnel-documents.ts'
import { useTask } from '../../kit/use-task.ts'
import { apiVersion } from '../api-version.ts'
import { createDrafts } from './create-drafts.ts'
import { addressFor, FunnelName } from './funnel-name.tsx'
import { newFunnel } from './new-funnel.ts'

export function NewFunnelForm({ funnelId }: FunnelProps) {
  const client = useClient({ apiVersion })
  const { run, isBusy } = useTask()
  const documents = useSiteDocuments()
  const site = useMemo(() => new Library(documents ?? []), [documents])
  const settings = site.singleton('siteSettings')
  const homeFunnel = site.target(settings.list('variants')[0]?.object('defaultFunnel') ?? settings)
  const { data: sets } = useSWR('tariff sets', () =>
    client.fetch<PublishedSetsQueryResult>(publishedSetsQuery, {}, { perspective: 'published' }),
  )
  const [title, setTitle] = useState('')
  const [heading, setHeading] = useState('')
  const [chosen, setChosen] = useState<{ setId?: string; languageId?: string }>({})
  const address = useMemo(() => addressFor(title, documents ?? []), [title, documents])
  const setId =
    chosen.setId ?? homeFunnel?.object('tariffSets').object('main').string('_ref') ?? sets?.[0]?._id
  const languageId = chosen.languageId ?? settings.object('defaultLanguage').string('_ref')
  const languages = site.ofType('language')

  function create(event: FormEvent) {
    event.preventDefault()
    const currency = sets?.find(({ _id }) => _id === setId)?.currencyCode
    const regions = site.ofType('region').filter((region) => region.string('currencyCode') === currency)
    const region = regions.find((each) => each.string('code') === 'default') ?? regions[0]
    const start = {
      names: { _id: funnelId, title: title.trim(), funnelId: address },
      heading,
      language: { id: languageId, code: site.byId(languageId ?? '')?.string('code') ?? lastResortLanguage },
      prices: setId ? { setId, regionId: region?.id } : undefined,
      site,
    }
    void run(() => createDrafts(client, newFunnel(start)))
  }

  return (
    <Stack as="form" gap={5} aria-label="New funnel" onSubmit={create}>
      <Stack gap={4}>
        <Heading as="h1" size={1}>
          New funnel
        </Heading>
        <Text size={1} muted>
          It starts with a landing, an e-mail step and a paywall, and you add the questions. To start from
          another funnel, open that one and press Duplicate.
        </Text>
      </Stack>
      <FunnelName title={title} address={address} onChange={setTitle} />
      <Labelled label="Landing heading" help="The first thing visitors read. Match it to the ad.">
        <TextInput
          maxLength={textLimits.copy}
          value={heading}
          onChange={(event) => setHeading(event.currentTarget.value)}
        />
      </Labelled>
      {languages.length > 1 && (
        <Labelled label="Language" help="You can add others under Settings.">
          <Select
            value={languageId}
            onChange={(event) => setChosen({ ...chosen, languageId: event.currentTarget.value })}
          >
            {languages.map((language) => (
              <option key={language.id} value={language.id}>
                {language.string('title')}
              </option>
            ))}
          </Select>
        </Labelled>
      )}
      <Labelled label="Prices" help="Shared with the other funnels that use them.">
        <Select
          value={setId}
          onChange={(event) => setChosen({ ...chosen, setId: event.currentTarget.value })}
        >
          {sets?.map((set) => (
            <option key={set._id} value={set._id}>
              {set.title}
            </option>
          ))}
        </Select>
      </Labelled>
      <Button
        type="submit"
        tone="primary"
        text="Create funnel"
        loading={isBusy}
        disabled={!title.trim() || !sets}
      />
    </Stack>
  )
}
