const pauseMs = 1500

/** No answer at all, or a proxy's for a server that is starting. */
function isUnreachable(error: unknown): boolean {
  const { statusCode } = error as { statusCode?: number }
  return statusCode === undefined || [429, 502, 503, 504].includes(statusCode)
}

/** Asks the store again until it answers, so that a restart loses nothing. A write needs a fixed transaction id. */
export async function untilAnswered<Answer>(
  ask: () => Promise<Answer>,
  isPassing = isUnreachable,
): Promise<Answer> {
  for (;;) {
    try {
      return await ask()
    } catch (error) {
      if (!isPassing(error)) throw error
      await new Promise((resolve) => setTimeout(resolve, pauseMs))
    }
  }
}
