import type { ComponentProps } from 'react'

/** React empties a form once its action has run, and a failed try must leave what was typed. */
function keepValues(form: HTMLFormElement | null) {
  form?.addEventListener('reset', preventDefault)
}
const preventDefault = (event: Event) => event.preventDefault()

interface Props extends Omit<ComponentProps<'form'>, 'action' | 'ref'> {
  onSend(valueOf: (name: string) => string): unknown
}

/**
 * For uncontrolled fields. As an `action`, a submission before hydration neither reloads the page nor puts
 * a password in the address: React holds it and replays it.
 */
export function Form({ onSend, ...form }: Props) {
  function send(data: FormData) {
    onSend((name) => {
      const value = data.get(name)
      return typeof value === 'string' ? value : ''
    })
  }
  return <form ref={keepValues} action={send} noValidate {...form} />
}
