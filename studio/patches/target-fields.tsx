import { Flex, Stack } from '@sanity/ui'
import { useState } from 'react'
import { SmallButton } from '../kit/small-button.tsx'
import { PatchRow, type PatchRowProps } from './patch-row.tsx'

export function TargetFields(props: Omit<PatchRowProps, 'field'>) {
  const { target, editing } = props
  const [showsEmpty, setShowsEmpty] = useState(false)
  const all = target.patchables()
  const leftOut = all.filter(({ path }) => editing.patchAt(target, path)?.isRemoved)
  const present = all.filter(({ path }) => !leftOut.some((item) => path.startsWith(`${item.path}.`)))
  const shown = present.filter(({ isEmpty, path }) => showsEmpty || !isEmpty || editing.patchAt(target, path))
  return (
    <Stack gap={2}>
      {shown.map((field) => (
        <PatchRow key={field.path} {...props} field={field} />
      ))}
      {shown.length < present.length && (
        <Flex marginTop={2}>
          <SmallButton mode="bleed" text="Show the empty fields too" onClick={() => setShowsEmpty(true)} />
        </Flex>
      )}
    </Stack>
  )
}
