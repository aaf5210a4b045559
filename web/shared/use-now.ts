import { useEffect, useState } from 'react'

/** The wall clock, read each second and on return to the tab, so a suspended page never falls behind. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const read = () => setNow(Date.now())
    const timer = setInterval(read, 1000)
    document.addEventListener('visibilitychange', read)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', read)
    }
  }, [])
  return now
}

export const minutesAndSeconds = (seconds: number): string =>
  [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':')
