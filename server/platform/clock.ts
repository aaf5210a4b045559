/** Every due time and expiry is compared with this clock, which the sandbox and the tests can move. */
export interface Clock {
  now(): Date
}
