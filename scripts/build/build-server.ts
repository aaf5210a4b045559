import { readdirSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { build, type Plugin } from 'esbuild'
import { packagePath } from '#server/platform/package-root.ts'
import { copyFonts } from './copy-fonts.ts'

const workersIn = (folder: string) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => packagePath(folder, file))

/** All output lies in one folder, so `./name.worker.js` is beside whichever chunk starts it. */
const workerAddresses: Plugin = {
  name: 'worker-addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8')).replace(
        /new URL\('[^']*?([\w-]+\.worker)\.ts'/g,
        "new URL('./$1.js'",
      ),
    }))
  },
}

/** Bundled, because Node will not strip types from a package that is installed under node_modules. */
export async function buildServer(): Promise<void> {
  await rm(packagePath('dist/server'), { recursive: true, force: true })
  await build({
    entryPoints: [packagePath('scripts/cli/cli.ts'), ...workersIn('server'), ...workersIn('lake')],
    entryNames: '[name]',
    outdir: packagePath('dist/server'),
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node22',
    jsx: 'automatic',
    plugins: [workerAddresses],
  })
  await copyFonts()
}
