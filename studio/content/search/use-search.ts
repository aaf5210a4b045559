import { useEffect, useState } from 'react'
import { searchLimits } from '#core/content/search.ts'
import { useApi } from '../../kit/use-api.ts'

const pauseMs = 200

/** Asks the server once the typing pauses. Undefined while the phrase is too short. */
export function useSearch(typed: string, among: 'all' | 'steps') {
  const [phrase, setPhrase] = useState('')
  useEffect(() => {
    const timer = setTimeout(() => setPhrase(typed.trim()), pauseMs)
    return () => clearTimeout(timer)
  }, [typed])
  const isLongEnough = phrase.length >= searchLimits.shortestQuery
  const found = useApi('GET /admin/content/search', isLongEnough ? { phrase, among } : null, {
    keepsPrevious: true,
  })
  return isLongEnough ? found : undefined
}
