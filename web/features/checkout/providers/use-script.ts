import { useEffect, useEffectEvent, useState } from 'react'

const longestWaitMs = 20_000
const scripts = new Map<string, Promise<unknown>>()

/** A script that failed is forgotten, so that the next try asks for it again. */
function load(src: string, globalName: string): Promise<unknown> {
  const loading =
    scripts.get(src) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src, async: true })
      const timer = setTimeout(finish, longestWaitMs)
      function finish() {
        clearTimeout(timer)
        const sdk: unknown = Reflect.get(window, globalName)
        if (sdk) return resolve(sdk)
        scripts.delete(src)
        script.remove()
        reject(new Error(`${src} did not load.`))
      }
      for (const event of ['load', 'error']) script.addEventListener(event, finish)
      document.head.append(script)
    })
  scripts.set(src, loading)
  return loading
}

/** What a provider's script puts on `window`. Nothing is asked of the provider until a form calls this. */
export function useScript<Sdk>(src: string | undefined, globalName: string, onFailure: () => void) {
  const [loaded, setLoaded] = useState<{ src: string; sdk: Sdk }>()
  const fail = useEffectEvent(onFailure)
  useEffect(() => {
    if (!src) return undefined
    let isWanted = true
    load(src, globalName).then(
      (sdk) => isWanted && setLoaded({ src, sdk: sdk as Sdk }),
      () => isWanted && fail(),
    )
    return () => {
      isWanted = false
    }
  }, [src, globalName])
  return loaded?.src === src ? loaded?.sdk : undefined
}
