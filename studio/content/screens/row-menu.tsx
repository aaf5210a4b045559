import { EllipsisHorizontalIcon } from '@sanity/icons/EllipsisHorizontal'
import { Button } from '@sanity/ui'
import { Menu, MenuButton, MenuItem } from '@sanity/ui/menu'
import { useId, type ComponentType } from 'react'

export interface Choice {
  text: string
  icon: ComponentType
  tone?: 'critical'
  onClick: () => void
}

export function RowMenu({ about, choices }: { about: string; choices: (Choice | false)[] }) {
  return (
    <MenuButton
      id={useId()}
      button={
        <Button
          mode="bleed"
          padding={2}
          fontSize={1}
          icon={EllipsisHorizontalIcon}
          aria-label={`Actions for ${about}`}
        />
      }
      menu={
        <Menu>
          {choices.map((choice) => choice && <MenuItem key={choice.text} fontSize={1} {...choice} />)}
        </Menu>
      }
      popover={{ portal: true, placement: 'bottom-end' }}
    />
  )
}
