import { useToast } from '@sanity/ui/toast'
import { useState } from 'react'

export const faultOf = (error: unknown): string =>
  error instanceof Error ? error.message : 'Something went wrong. Try again.'

/** Runs what a button asks for. A failure becomes a toast, and so does `done`. `run` says whether it worked. */
export function useTask() {
  const toast = useToast()
  const [isBusy, setIsBusy] = useState(false)

  async function run(task: () => Promise<unknown>, done?: string): Promise<boolean> {
    setIsBusy(true)
    try {
      await task()
      if (done) toast.push({ status: 'success', title: done, closable: true })
      return true
    } catch (error) {
      toast.push({ status: 'error', title: faultOf(error), closable: true })
      return false
    } finally {
      setIsBusy(false)
    }
  }

  return { run, isBusy }
}
