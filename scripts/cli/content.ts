import type { Command } from 'commander'
import { exportContent } from './content-export.ts'
import { importContent } from './content-import.ts'
import { CommandError, withServerOptions, type ServerOptions } from './server-client.ts'

/** With --json, a script gets a failure as JSON too. */
export function reportFailure({ json }: ServerOptions) {
  return (error: unknown) => {
    if (json && error instanceof CommandError) console.log(JSON.stringify({ error: error.message }, null, 2))
    throw error
  }
}

export function addContentCommands(program: Command): void {
  const content = program
    .command('content')
    .description('move content between installations, or to and from Sanity')

  withServerOptions(content.command('export'))
    .description('write every document, draft and picture to an archive in Sanity’s format')
    .requiredOption('--out <file>', 'such as content.tar.gz')
    .option('--funnel <id>', 'only this funnel, as published, with what it needs')
    .action((options) => exportContent(options).catch(reportFailure(options)))

  withServerOptions(content.command('import'))
    .description('list what an archive would change, and import it whole or not at all')
    .argument('<file>', 'a .tar.gz archive, its unpacked folder, or an .ndjson file')
    .option('--replace', 'overwrite the documents that differ, without asking')
    .option('--prune', 'also remove the documents that the archive lacks')
    .option('--funnel <id>', 'take only this funnel from the archive')
    .option('--dry-run', 'only list the changes')
    .action((file, options) => importContent(file, options).catch(reportFailure(options)))
}
