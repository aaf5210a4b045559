import type { SendOutcome } from '#web/shared/payment/attempt.ts'
import type { FormMethod } from '#web/shared/payment/provider-form.ts'

interface Message {
  entity?: string
  target?: { interaction: string }
  cardForm?: { isValid: boolean }
}

/** The part of Solidgate's script that we use. */
export interface SolidSdk {
  init(config: object): {
    on(event: string, listener: (event: { data: Message }) => void): void
    unsubscribeAll(): void
    submit(): void
  }
  destroy(): void
}

interface Listener {
  onMounted(): void
  onEnterKey(): void
  /** A wallet pays without asking the page first. */
  onUnasked(method: FormMethod, outcome: Promise<SendOutcome>): void
  onRefusedData(): void
}

const wallets: Record<string, FormMethod> = { applebtn: 'apple', googlebtn: 'google' }

// The form says nothing when it refuses its fields or loses its connection, so each wait has an end.
const longestWaitMs = { faultyFields: 1000, submit: 10_000, answer: 60_000, challenge: 600_000 }

/** Turns the form's events into one outcome for each try. A decline's code comes with the order's status. */
export function openSolidForm(sdk: SolidSdk, config: object, listener: Listener) {
  const form = sdk.init(config)
  let endTry: ((outcome: SendOutcome) => void) | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let isComplete = false

  const beginTry = () => new Promise<SendOutcome>((resolve) => (endTry = resolve))
  function finish(outcome: SendOutcome = {}) {
    clearTimeout(timer)
    endTry?.(outcome)
    endTry = undefined
  }
  function finishAfter(ms: number, outcome?: SendOutcome) {
    clearTimeout(timer)
    timer = setTimeout(() => finish(outcome), ms)
  }
  function join({ entity = '' }: Message) {
    if (!endTry) listener.onUnasked(wallets[entity] ?? 'solid', beginTry())
  }

  form.on('mounted', ({ data }) => data.entity === 'form' && listener.onMounted())
  form.on('interaction', ({ data }) => {
    isComplete = data.cardForm?.isValid ?? isComplete
    if (data.target?.interaction === 'enterKeyDown') listener.onEnterKey()
  })
  form.on('submit', ({ data }) => {
    join(data)
    finishAfter(longestWaitMs.answer)
  })
  form.on('verify', () => finishAfter(longestWaitMs.challenge))
  for (const event of ['success', 'fail']) {
    form.on(event, ({ data }) => {
      join(data)
      finish()
    })
  }
  form.on('error', () => (endTry ? finish() : listener.onRefusedData()))

  return {
    send(): Promise<SendOutcome> {
      const outcome = beginTry()
      finishAfter(longestWaitMs[isComplete ? 'submit' : 'faultyFields'], { stopped: 'byBuyer' })
      form.submit()
      return outcome
    },
    close() {
      finish()
      form.unsubscribeAll()
      sdk.destroy()
    },
  }
}
