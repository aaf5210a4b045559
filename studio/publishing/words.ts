const moments = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
})

/** In the editor's own time zone. */
export const moment = (time: string): string => moments.format(new Date(time))

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`

const mostNamed = 5

export function listed(names: string[]): string {
  const named = names.slice(0, mostNamed)
  return new Intl.ListFormat('en-GB').format(
    names.length > named.length ? [...named, `${names.length - named.length} more`] : named,
  )
}
