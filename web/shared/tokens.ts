import { accents } from '#core/accents.ts'
import type { Brand } from '#core/model/site.ts'

/** The design tokens. CSS modules read them as custom properties, and the MUI theme reads them from here. */
export const colors = {
  surface: '#ffffff',
  muted: '#515c73',
  line: '#dde3ec',
  /** The border of a field or a tick box: 3:1 on white. */
  control: '#7d889e',
  error: '#c4272d',
  success: '#13794f',
  yellow: '#ffc53d',
}

export const radius = 12
export const fadeMs = 300

const systemFonts = 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif'
export const fontFamilies: Record<Brand['font'], string> = {
  jakarta: `"Plus Jakarta Sans", "Jakarta Fallback", ${systemFonts}`,
  system: systemFonts,
  serif: 'Charter, "Iowan Old Style", Georgia, "Noto Serif", serif',
}

export function cssVariables(brand: Brand, primary: string): Record<string, string> {
  return {
    ...Object.fromEntries(
      Object.entries({ ...colors, ...accents }).map(([name, value]) => [`--${name}`, value]),
    ),
    '--primary': primary,
    '--background': brand.colors.background,
    '--text': brand.colors.text,
    '--font': fontFamilies[brand.font],
    '--radius': `${radius}px`,
    '--fade': `${fadeMs}ms`,
  }
}
