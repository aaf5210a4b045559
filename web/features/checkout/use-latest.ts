import { useEffect, useRef } from 'react'

/** For callbacks that outlast the render which made them. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value)
  useEffect(() => {
    latest.current = value
  })
  return latest
}
