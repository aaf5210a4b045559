import { startPaypal } from './paypal.ts'
import { startSolidgate } from './solidgate.ts'
import { startStripe } from './stripe.ts'

/** The three stand-ins, and the settings that point every address of theirs at loopback. */
export async function startProviders(options = {}) {
  const [solid, stripe, paypal] = await Promise.all(
    [startSolidgate, startStripe, startPaypal].map((start) => start(options)),
  )
  const each = [solid, stripe, paypal]
  return {
    solid,
    stripe,
    paypal,
    env: { ...solid.env, ...stripe.env, ...paypal.env },
    /** How requests have broken a provider's contract since the last time of asking. */
    violations: () => each.flatMap(({ violations }) => violations.splice(0)),
    close: () => Promise.all(each.map(({ close }) => close())),
  }
}
