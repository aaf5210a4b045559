/**
 * In-app and private browsers can make storage null, throw on access, or fill up. Values are then held in
 * memory, so the journey goes on for as long as the page is open.
 */
function safeStorage(name: 'localStorage' | 'sessionStorage') {
  const unsaved = new Map<string, string | undefined>()

  function get(key: string): string | undefined {
    if (unsaved.has(key)) return unsaved.get(key)
    try {
      return window[name].getItem(key) ?? undefined
    } catch {
      return undefined
    }
  }

  function set(key: string, value: string | undefined): void {
    try {
      if (value === undefined) window[name].removeItem(key)
      else window[name].setItem(key, value)
      unsaved.delete(key)
    } catch {
      unsaved.set(key, value)
    }
  }

  function getJson(key: string): unknown {
    try {
      return JSON.parse(get(key) ?? '')
    } catch {
      return undefined
    }
  }

  return {
    get,
    set,
    getJson,
    setJson: (key: string, value: unknown) => set(key, JSON.stringify(value)),
    remove: (key: string) => set(key, undefined),
  }
}

export const localStore = safeStorage('localStorage')
export const sessionStore = safeStorage('sessionStorage')
