import { useState } from 'react'

/** What is wrong with a form's fields, by name. */
export function useFaults() {
  const [faults, setFaults] = useState<Record<string, string | undefined>>({})

  /** Shows the faults and moves focus to the first. True when there is none. */
  function accept(found: typeof faults): boolean {
    setFaults(found)
    const first = Object.keys(found).find((name) => found[name])
    if (first) document.getElementsByName(first)[0]?.focus()
    return !first
  }

  /** A field's props. Its fault goes as soon as it is edited. */
  const field = (name: string) => ({
    name,
    fault: faults[name],
    onChange: () => setFaults((before) => (before[name] ? { ...before, [name]: undefined } : before)),
  })

  return { accept, field }
}
