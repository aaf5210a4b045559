import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { parseArgs, promisify } from 'node:util'
import { packagePath } from '#server/platform/package-root.ts'

const typesFile = 'schemas/generated/sanity-types.ts'

/** Sanity's command line wants a project folder of its own. This one has the schema and no Studio. */
const projectFiles = {
  'package.json': JSON.stringify({ name: 'types', private: true, type: 'module' }),
  'sanity.config.ts': `export { default } from ${JSON.stringify(packagePath('schemas/extraction-config.ts'))}`,
  'sanity.cli.ts': `export default ${JSON.stringify({
    api: { projectId: 'local', dataset: 'production' },
    typegen: {
      path: '../schemas/queries.ts',
      schema: 'schema.json',
      generates: 'types.ts',
      overloadClientMethods: false,
      formatGeneratedCode: true,
    },
  })}`,
}

async function generateTypes(): Promise<string> {
  const project = await mkdtemp(packagePath('.typegen-'))
  const sanity = (...words: string[]) =>
    promisify(execFile)(process.execPath, [packagePath('node_modules/sanity/bin/sanity'), ...words], {
      cwd: project,
      env: { ...process.env, CI: 'true', DO_NOT_TRACK: '1', NO_UPDATE_NOTIFIER: '1' },
    })
  try {
    for (const [name, text] of Object.entries(projectFiles)) await writeFile(join(project, name), text)
    await sanity('schema', 'extract')
    await sanity('typegen', 'generate')
    return await readFile(join(project, 'types.ts'), 'utf8')
  } finally {
    await rm(project, { recursive: true, force: true })
  }
}

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const types = await generateTypes()
const path = packagePath(typesFile)
if (!check) {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, types)
} else if (types !== (await readFile(path, 'utf8').catch(() => ''))) {
  console.error(`${typesFile} does not match the schemas. Run \`npm run types\` and commit the result.`)
  process.exitCode = 1
}
