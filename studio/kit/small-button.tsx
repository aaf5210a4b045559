import { Button } from '@sanity/ui'
import type { ComponentProps } from 'react'

export const SmallButton = (props: ComponentProps<typeof Button>) => (
  <Button mode={props.tone === 'primary' ? 'default' : 'ghost'} fontSize={1} padding={2} gap={2} {...props} />
)
