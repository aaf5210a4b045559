import { useEffect, useEffectEvent, useState } from 'react'

const tickMs = 80
/** Long enough to see that it reached the end. */
const restMs = 300

/** The seconds gone by, up to `seconds`, after which `onDone` is called. */
export function useLoading(seconds: number, onDone: () => void): number {
  const [elapsedMs, setElapsedMs] = useState(0)
  const finish = useEffectEvent(onDone)
  useEffect(() => {
    const start = performance.now()
    const ticker = setInterval(() => setElapsedMs(performance.now() - start), tickMs)
    const end = setTimeout(() => finish(), seconds * 1000 + restMs)
    return () => {
      clearInterval(ticker)
      clearTimeout(end)
    }
  }, [seconds])
  return Math.min(elapsedMs / 1000, seconds)
}
