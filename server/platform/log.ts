import { DrizzleQueryError } from 'drizzle-orm'
import { type DestinationStream, type Logger, pino, stdSerializers } from 'pino'

/** Where the database's and Stripe's errors repeat what was sent: addresses, sign-in links, card tokens. */
const revealing = ['params', 'detail', 'raw', 'payment_intent', 'setup_intent', 'payment_method', 'source']

export const createLog = (level: string, destination?: DestinationStream): Logger =>
  pino(
    {
      level,
      serializers: {
        // Drizzle's own message lists the query's parameters.
        err: (error: Error) =>
          stdSerializers.err(error instanceof DrizzleQueryError ? (error.cause as Error) : error),
      },
      redact: { paths: revealing.map((field) => `err.${field}`), remove: true },
    },
    destination,
  )
