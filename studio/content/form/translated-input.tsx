import { AddIcon } from '@sanity/icons/Add'
import { Box, Button, Flex, Stack } from '@sanity/ui'
import { useState } from 'react'
import {
  insert,
  isKeySegment,
  setIfMissing,
  type ArrayOfObjectsInputProps,
  type ArrayOfObjectsMember,
} from 'sanity'
import { showLanguage, useShownLanguages } from '#schemas/inputs/shown-languages.ts'
import { newKey } from '../references.ts'
import { LanguageMenu, useSiteLanguages, type LanguageChoice } from './language-menu.tsx'

const itemOf = (member: ArrayOfObjectsMember) =>
  (member.kind === 'item' ? member.item.value : {}) as { language?: string; value?: unknown }

/** A translated text, in the languages that the editor works in. Nine rich text editors are slow, and long. */
export function TranslatedInput(props: ArrayOfObjectsInputProps) {
  const { members, focusPath, readOnly, schemaType, onChange } = props
  const languages = useSiteLanguages()
  const shown = useShownLanguages()
  // One that a link led to, or that is still to be written, stays when the focus leaves it.
  const [called, setCalled] = useState<string[]>([])
  const [focused] = focusPath
  const isCalledFor = (member: ArrayOfObjectsMember) =>
    itemOf(member).value === undefined ||
    (focused !== undefined && isKeySegment(focused) && focused._key === member.key)
  const newlyCalled = members.filter((member) => isCalledFor(member) && !called.includes(member.key))
  if (newlyCalled.length > 0) setCalled([...called, ...newlyCalled.map(({ key }) => key)])

  const wanted = members.filter(
    (member) => called.includes(member.key) || shown.includes(itemOf(member).language ?? ''),
  )
  const visible = wanted.length > 0 ? wanted : members.slice(0, 1)
  const memberIn = (code: string) => members.find((member) => itemOf(member).language === code)
  const codes = new Set([
    ...languages.map(({ code }) => code),
    ...members.flatMap((member) => itemOf(member).language ?? []),
  ])
  const choices = [...codes].map((code): LanguageChoice => {
    const member = memberIn(code)
    const title = languages.find((each) => each.code === code)?.title ?? code
    return { code, title, state: !member ? 'missing' : visible.includes(member) ? 'shown' : 'folded' }
  })
  const offered = choices.filter(
    ({ state, code }) => state === 'missing' && (shown.includes(code) || choices.length === 1),
  )

  function choose({ code, state }: LanguageChoice) {
    setCalled(called.filter((key) => key !== memberIn(code)?.key))
    if (state === 'shown' || !shown.includes(code)) showLanguage(code, state !== 'shown')
    if (state !== 'missing' || readOnly) return
    const item = { _type: `${schemaType.name}Value`, _key: newKey(), language: code }
    onChange([setIfMissing([]), insert([item], 'after', [-1])])
  }

  const fewer: ArrayOfObjectsInputProps = { ...props, members: visible }
  return (
    <Stack gap={1}>
      {members.length > 0 && props.renderDefault(fewer)}
      <Flex align="center" gap={2} wrap="wrap">
        {offered.map((choice) => (
          <Button
            key={choice.code}
            mode="ghost"
            fontSize={1}
            padding={2}
            icon={AddIcon}
            text={choice.title}
            disabled={readOnly}
            data-testid={`add-${choice.code}`}
            onClick={() => choose(choice)}
          />
        ))}
        <Box flex={1} />
        {choices.length > 1 && <LanguageMenu choices={choices} onChoose={choose} />}
      </Flex>
    </Stack>
  )
}
