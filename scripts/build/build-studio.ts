import { build, type InlineConfig, type Plugin } from 'vite'
import { packagePath } from '#server/platform/package-root.ts'

/** Sanity's style sheet loads its font from another host. studio/fonts.css supplies it instead. */
const withoutRemoteFonts: Plugin = {
  name: 'without-remote-fonts',
  enforce: 'pre',
  transform: {
    filter: { id: /\.css$/, code: '@font-face' },
    handler: (css) => css.replace(/@font-face\s*\{[^}]*https:[^}]*\}/g, ''),
  },
}

export const studioViteConfig = {
  configFile: false,
  envDir: false,
  root: packagePath('studio'),
  base: '/studio/',
  cacheDir: packagePath('node_modules/.vite/studio'),
  logLevel: 'error',
  plugins: [withoutRemoteFonts],
  // styled-components otherwise writes each rule into the page as text, which is slow for the Studio.
  define: { 'process.env.SC_DISABLE_SPEEDY': '"false"' },
} satisfies InlineConfig

/** Files are compressed when first served, not here, since most of the Studio's chunks are never loaded. */
export async function buildStudio(): Promise<void> {
  await build({
    ...studioViteConfig,
    build: { outDir: packagePath('dist/studio'), emptyOutDir: true, reportCompressedSize: false },
  })
}
