import { InvalidArgumentError, type Command } from 'commander'
import { dataOf, fetchAsAdmin, sendAsAdmin, withServerOptions, type ServerOptions } from './server-client.ts'

interface TrafficOptions extends ServerOptions {
  visitors?: number
  days?: number
  seed?: number
  remove?: true
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number, such as 5000.')
  return Number(text)
}

async function remove(options: TrafficOptions) {
  const route = 'DELETE /admin/results/simulated'
  const status = await dataOf<typeof route>(options, await fetchAsAdmin(options, route, {}))
  return { status, lines: ['The simulated traffic is removed.'] }
}

async function fill(options: TrafficOptions) {
  const { visitors, days, seed, url } = options
  const status = await sendAsAdmin(options, 'POST /admin/results/simulated', { visitors, days, seed })
  const { visitors: made = 0, from, to } = status.simulated ?? {}
  const lines = [
    `Simulated ${made.toLocaleString('en')} visitors, from ${from} to ${to}. Nobody was billed or mailed.`,
    `See them at ${new URL('/studio/results/overview?data=simulated', url).href}`,
    'They are kept apart from real figures, and --remove takes them away.',
  ]
  return { status, lines }
}

export function addTrafficCommand(program: Command): void {
  withServerOptions(program.command('simulate-traffic'))
    .description('fill a sandbox’s Results with simulated visitors, in place of any earlier ones')
    .option('--visitors <count>', 'how many (default: 40000)', wholeNumber)
    .option('--days <count>', 'over how many past days (default: 180)', wholeNumber)
    .option('--seed <number>', 'another seed gives other visitors (default: 1)', wholeNumber)
    .option('--remove', 'remove the simulated traffic instead')
    .action(async (options: TrafficOptions) => {
      const { status, lines } = await (options.remove ? remove : fill)(options)
      console.log(options.json ? JSON.stringify(status, null, 2) : lines.join('\n'))
    })
}
