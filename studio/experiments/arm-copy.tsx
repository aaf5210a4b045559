import { Flex, Select, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import { isKeySegment, useSchema, type ArrayOfObjectsInputProps } from 'sanity'
import type { Entry } from '#core/content/entry.ts'
import { affectsPrice } from '#core/patches/price-patches.ts'
import { Labelled } from '../kit/labelled.tsx'
import { Note } from '../kit/note.tsx'
import { SmallButton } from '../kit/small-button.tsx'
import { keyOfPatch, patchEditing } from '../patches/patch-editing.ts'
import { targetsOf, type Target } from '../patches/patch-targets.ts'
import { TargetFields } from '../patches/target-fields.tsx'
import type { LoadedFunnel } from '../patches/use-funnel.ts'

export interface ArmChangesProps {
  form: ArrayOfObjectsInputProps
  arm: Entry
  funnel: LoadedFunnel
}

const withoutPrices = (target: Target): Target => ({
  ...target,
  patchables: () => target.patchables().filter(({ path }) => !affectsPrice({ path })),
})

/** One screen at a time, with each text and picture that the arm can have its own way. */
export function ArmCopy({ form, arm, funnel: { stored, library } }: ArmChangesProps) {
  const { own, language, targets: all } = targetsOf(stored, library, useSchema(), { isForArm: true })
  const targets = all.filter(({ inherited }) => inherited.type !== 'tariff').map(withoutPrices)
  const editing = patchEditing(form, arm, own, language)
  const idOf = ({ targetId }: { targetId: string | undefined }) => targetId ?? stored.id
  const changed = targets.filter(({ id }) => editing.patches.some((patch) => idOf(patch) === id))
  const lost = editing.patches.filter(
    (patch) =>
      !targets
        .find(({ id }) => id === idOf(patch))
        ?.patchables()
        .some(({ path }) => path === patch.path),
  )

  const [segment] = form.focusPath
  const focused = editing.patches.find(
    (patch) => segment && isKeySegment(segment) && keyOfPatch(patch)._key === segment._key,
  )
  const focusedId = focused && idOf(focused)
  const [state, setState] = useState({ focusedId, chosen: focusedId ?? changed[0]?.id })
  if (state.focusedId !== focusedId) setState({ focusedId, chosen: focusedId ?? state.chosen })
  const choose = (chosen: string) => setState({ focusedId, chosen })
  const target = targets.find(({ id }) => id === state.chosen)
  const others = changed.filter((each) => each !== target)
  const languages = own.funnel.list('languages').flatMap((each) => library.target(each)?.string('code') ?? [])

  return (
    <Stack gap={3}>
      <Labelled label="Screen to change">
        <Select value={target?.id ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">Choose a screen…</option>
          {[...Map.groupBy(targets, ({ group }) => group)].map(([group, members]) => (
            <optgroup key={group} label={group}>
              {members.map((each) => (
                <option key={each.id} value={each.id}>
                  {each.title.slice(0, 80) + (changed.includes(each) ? ' (changed)' : '')}
                </option>
              ))}
            </optgroup>
          ))}
        </Select>
      </Labelled>
      {others.length > 0 && (
        <Flex align="center" gap={2} wrap="wrap">
          <Text size={1} muted>
            {target ? 'Also changed:' : 'Changed:'}
          </Text>
          {others.map(({ id, title }) => (
            <SmallButton key={id} text={title.slice(0, 40)} onClick={() => choose(id)} />
          ))}
        </Flex>
      )}
      {target && <TargetFields key={target.id} {...{ form, editing, target, language, languages }} />}
      {lost.length > 0 && (
        <Note tone="caution" title="This arm changes something that the funnel no longer has.">
          <Flex>
            <SmallButton
              text="Remove those changes"
              onClick={() => lost.forEach((patch) => editing.reset(patch))}
            />
          </Flex>
        </Note>
      )}
    </Stack>
  )
}
