import { Select, Stack, Text } from '@sanity/ui'
import { useState } from 'react'
import { isKeySegment, useFormValue, useSchema, type ArrayOfObjectsInputProps } from 'sanity'
import { usePaneRouter } from 'sanity/structure'
import { Entry } from '#core/content/entry.ts'
import type { Library } from '#core/content/library.ts'
import { publishedIdOf } from '#core/publishing/drafts.ts'
import { DocumentLink } from '../kit/document-link.tsx'
import { Waiting } from '../kit/loaded.tsx'
import { Note } from '../kit/note.tsx'
import { keyOfPatch, patchEditing } from './patch-editing.ts'
import { PatchSummary } from './patch-summary.tsx'
import { targetsOf } from './patch-targets.ts'
import { TargetFields } from './target-fields.tsx'
import { useFunnel } from './use-funnel.ts'

/** The target on show: the one in the address, or the one whose patch a link has put the focus on. */
function useChosen(focused: string | undefined) {
  const { params, setParams } = usePaneRouter()
  const asked = params?.target
  const [state, setState] = useState({ asked, focused, chosen: focused ?? asked })
  if (focused !== state.focused || asked !== state.asked) {
    const chosen = (focused !== state.focused && focused) || (asked === state.asked ? state.chosen : asked)
    setState({ asked, focused, chosen })
  }
  function choose(target: string) {
    setState({ ...state, chosen: target })
    setParams({ ...params, path: 'patches', target: target || undefined })
  }
  return [state.chosen, choose] as const
}

function Patches({
  form,
  stored,
  library,
}: {
  form: ArrayOfObjectsInputProps
  stored: Entry
  library: Library
}) {
  const { own, language, targets } = targetsOf(stored, library, useSchema())
  const editing = patchEditing(form, stored, own, language)
  const [segment] = form.focusPath
  const focused = editing.patches.find(
    (patch) => segment && isKeySegment(segment) && keyOfPatch(patch)._key === segment._key,
  )
  const [chosen, choose] = useChosen(focused && (focused.targetId ?? stored.id))
  const target = targets.find(({ id }) => id === chosen)
  const languages = own.funnel.list('languages').flatMap((each) => library.target(each)?.string('code') ?? [])
  const countIn = (targetId: string | undefined) =>
    editing.patches.filter((patch) => patch.targetId === targetId).length
  const original = target?.targetId ? target.inherited : own.ancestors[0]

  return (
    <Stack gap={4}>
      <Select
        aria-label="Screen"
        value={target?.id ?? ''}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="">All changes</option>
        {[...Map.groupBy(targets, ({ group }) => group)].map(([group, members]) => (
          <optgroup key={group} label={group}>
            {members.map(({ id, targetId, title }) => (
              <option key={id} value={id}>
                {title.slice(0, 80) + (countIn(targetId) > 0 ? ' (changed)' : '')}
              </option>
            ))}
          </optgroup>
        ))}
      </Select>
      {target ? (
        <TargetFields key={target.id} {...{ form, editing, target, language, languages }} />
      ) : (
        <PatchSummary
          {...{ stored, library, targets, editing, language }}
          isReadOnly={Boolean(form.readOnly)}
          onOpen={({ id }) => choose(id)}
        />
      )}
      {target && original && (
        <Text size={1} muted>
          To change it for every funnel that has it,{' '}
          <DocumentLink to={{ documentId: original.id, documentType: original.type }}>
            edit the original
          </DocumentLink>
          .
        </Text>
      )}
    </Stack>
  )
}

/** Shows a funnel's patches by screen, each in the place of the field that it replaces. */
export function PatchesInput(form: ArrayOfObjectsInputProps) {
  // The form has what was just typed, which the loaded documents hear of later.
  const { fields, id: versionId } = new Entry(useFormValue([]))
  const id = publishedIdOf(versionId)
  const loaded = useFunnel(id)
  if (!fields._rev) return <Note title="Give the funnel its steps first." />
  return loaded ? (
    <Patches form={form} stored={new Entry({ ...fields, _id: id })} library={loaded.library} />
  ) : (
    <Waiting />
  )
}
