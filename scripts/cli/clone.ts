import { sendAsAdmin, type ServerOptions } from './server-client.ts'

interface CloneOptions extends ServerOptions {
  id: string
  region: string
  independent?: true
  takeOverLink?: true
  publish?: true
}

const mostListed = 10

export async function clone(funnel: string, options: CloneOptions): Promise<void> {
  const { id, region, independent, publish, takeOverLink } = options
  const request = { funnel, id, region, independent, publish, takes_over_link: takeOverLink }
  const made = await sendAsAdmin(options, 'POST /admin/clones', request)
  const kind = independent ? 'an independent copy' : 'a linked clone'
  const unlisted = made.problems.length - mostListed
  const lines = [
    `Made ${made.id}, ${kind} of ${funnel} that sells in ${made.currency}.`,
    made.published ? `It is live at ${made.url}` : 'It is a draft: publish it in the Studio.',
    ...made.problems.slice(0, mostListed).map(({ severity, message }) => `  ${severity}: ${message}`),
    ...(unlisted > 0 ? [`  and ${unlisted} more, which --json lists`] : []),
  ]
  console.log(options.json ? JSON.stringify(made, null, 2) : lines.join('\n'))
}
