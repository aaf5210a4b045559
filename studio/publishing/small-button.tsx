import { Button } from '@sanity/ui'

interface SmallButtonProps {
  text: string
  onClick: () => void
  tone?: 'default' | 'primary' | 'critical'
  disabled?: boolean
}

export const SmallButton = ({ tone = 'default', ...props }: SmallButtonProps) => (
  <Button
    type="button"
    mode={tone === 'primary' ? 'default' : 'ghost'}
    tone={tone}
    fontSize={1}
    padding={2}
    {...props}
  />
)
