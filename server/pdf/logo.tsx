import { Image, Text } from '@react-pdf/renderer'
import type { Letterhead } from './letterhead.ts'

export function Logo({
  letterhead: { logo, name, colors },
  height,
}: {
  letterhead: Letterhead
  height: number
}) {
  return logo ? (
    <Image
      src={logo.src}
      style={{ height, width: Math.min(height * logo.aspectRatio, 200), objectFit: 'contain' }}
    />
  ) : (
    <Text style={{ fontSize: 15, fontWeight: 700, color: colors.primary }}>{name}</Text>
  )
}
