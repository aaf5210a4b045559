import { busy, messageOf } from '../errors.ts'
import { effectsOf } from '../history/effects.ts'
import { randomId } from '../ids.ts'
import { limits } from '../limits.ts'
import type { Query, Transition } from '../query/evaluate.ts'
import type { QueryEngine } from '../query/query-engine.ts'
import type { Commit } from '../types.ts'

/** Where server-sent events go: an HTTP response, or a channel of a WebSocket. */
export interface Sink {
  write(text: string): void
  end(): void
}

/** Starts sending to the sink, and returns the function that stops. */
export type Stream = (sink: Sink) => () => void

export interface ListenOptions {
  includeResult: boolean
  includePreviousRevision: boolean
  includeMutations: boolean
  includeEffects: boolean
}

interface Listener extends ListenOptions {
  query: Query
  sink: Sink
}

export type Subscriptions = ReturnType<typeof createSubscriptions>

/** Every query result carries this one sync tag, so every change tells live clients to fetch again. */
export const syncTags = ['s1:content']

function send(sink: Sink, name: string, data: object, id?: string) {
  sink.write(`event: ${name}\n${id ? `id: ${id}\n` : ''}data: ${JSON.stringify(data)}\n\n`)
}

function sendMutations(listener: Listener, commit: Commit, transitions: (Transition | null)[]) {
  const { transactionId, timestamp, author } = commit
  const matching = commit.changes.flatMap((change, index) =>
    transitions[index] ? [{ ...change, transition: transitions[index] }] : [],
  )
  for (const [index, { id, before, after, mutations, transition }] of matching.entries()) {
    const event = {
      eventId: `${transactionId}#${id}`,
      documentId: id,
      transactionId,
      transition,
      identity: author,
      timestamp,
      visibility: 'query',
      previousRev: before?._rev,
      resultRev: transactionId,
      transactionTotalEvents: matching.length,
      transactionCurrentEvent: index + 1,
      mutations: listener.includeMutations ? mutations : undefined,
      result: listener.includeResult ? after : undefined,
      previous: listener.includePreviousRevision ? before : undefined,
      effects: listener.includeEffects ? effectsOf(before, after) : undefined,
    }
    send(listener.sink, 'mutation', event, event.eventId)
  }
}

export function createSubscriptions(engine: QueryEngine) {
  const listeners = new Set<Listener>()
  const liveReaders = new Set<{ sink: Sink; includeDrafts: boolean }>()
  let delivered = Promise.resolve()

  function checkRoom() {
    if (listeners.size + liveReaders.size >= limits.streams)
      throw busy(`At most ${limits.streams} streams can be open.`)
  }

  async function deliver(commit: Commit, audience: Listener[]): Promise<void> {
    try {
      const transitions = await engine.transitions(
        audience.map(({ query }) => query),
        commit.changes,
      )
      for (const [index, listener] of audience.entries()) {
        if (listeners.has(listener)) sendMutations(listener, commit, transitions[index] ?? [])
      }
    } catch (error) {
      // One listener's faulty filter must not silence the others.
      const [only] = audience
      if (audience.length > 1) for (const listener of audience) await deliver(commit, [listener])
      else if (only && listeners.delete(only)) {
        send(only.sink, 'channelError', { message: messageOf(error) })
        only.sink.end()
      }
    }
  }

  return {
    /** Missed events are not replayed: each connection starts with `welcome`, on which clients fetch afresh. */
    async listen(query: Query, options: ListenOptions): Promise<Stream> {
      checkRoom()
      await engine.transitions([query], [])
      return (sink) => {
        const listener = { ...options, query, sink }
        listeners.add(listener)
        send(sink, 'welcome', { listenerName: randomId() })
        return () => listeners.delete(listener)
      }
    },

    live(includeDrafts: boolean, resuming: boolean): Stream {
      checkRoom()
      return (sink) => {
        const reader = { sink, includeDrafts }
        liveReaders.add(reader)
        send(sink, resuming ? 'restart' : 'welcome', {}, randomId())
        return () => liveReaders.delete(reader)
      }
    },

    hasListeners: () => listeners.size > 0,

    announce(commit: Commit) {
      for (const { sink, includeDrafts } of liveReaders) {
        if (includeDrafts || commit.publishedIds.length > 0)
          send(sink, 'message', { tags: syncTags }, commit.transactionId)
      }
      const audience = [...listeners]
      if (audience.length > 0) delivered = delivered.then(() => deliver(commit, audience))
    },

    close() {
      for (const { sink } of [...listeners, ...liveReaders]) sink.end()
      listeners.clear()
      liveReaders.clear()
    },
  }
}
