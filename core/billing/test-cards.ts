import type { CardErrorCode } from './card-errors.ts'

export type TestCard = { number: string } & (
  | {
      /**
       * - `challenge` asks for 3-D Secure first.
       * - `settlesLate` is confirmed by the bank after `lateSettlementSeconds`.
       * - `replyLost` takes the money, and the answer never arrives.
       * - `disputeWon` and `disputeLost` pay, and that payment is then disputed.
       */
      behaviour: 'pays' | 'challenge' | 'settlesLate' | 'replyLost' | 'disputeWon' | 'disputeLost'
      code?: undefined
    }
  | {
      /**
       * - `declinesLater` pays now, and declines every offer and renewal.
       * - `declinesOnce` pays now, declines the next offer or renewal, and then pays again.
       */
      behaviour: 'declines' | 'declinesLater' | 'declinesOnce'
      code: CardErrorCode
    }
)

export const payingCard = '4242424242424242'
export const lateSettlementSeconds = 45
export const disputeOpensAfterDays = 1
export const disputeClosesAfterDays = 40

/** A declining card carries its code just before the check digit. */
export const testCards: TestCard[] = [
  { number: payingCard, behaviour: 'pays' },
  { number: '5555555555554444', behaviour: 'pays' },
  { number: '4000000000010001', behaviour: 'challenge' },
  { number: '4000000000020000', behaviour: 'settlesLate' },
  { number: '4000000000030009', behaviour: 'replyLost' },
  { number: '4000000000043028', behaviour: 'declinesLater', code: '3.02' },
  { number: '4000000000053019', behaviour: 'declinesLater', code: '3.01' },
  { number: '4000000000063026', behaviour: 'declinesOnce', code: '3.02' },
  { number: '4000000000070005', behaviour: 'disputeWon' },
  { number: '4000000000080004', behaviour: 'disputeLost' },
  { number: '4000000000000010', behaviour: 'declines', code: '0.01' },
  { number: '4000000000002016', behaviour: 'declines', code: '2.01' },
  { number: '4000000000002065', behaviour: 'declines', code: '2.06' },
  { number: '4000000000002081', behaviour: 'declines', code: '2.08' },
  { number: '4000000000002099', behaviour: 'declines', code: '2.09' },
  { number: '4000000000002115', behaviour: 'declines', code: '2.11' },
  { number: '4000000000003014', behaviour: 'declines', code: '3.01' },
  { number: '4000000000003022', behaviour: 'declines', code: '3.02' },
  { number: '4000000000003048', behaviour: 'declines', code: '3.04' },
  { number: '4000000000003071', behaviour: 'declines', code: '3.07' },
  { number: '4000000000003089', behaviour: 'declines', code: '3.08' },
  { number: '4000000000003105', behaviour: 'declines', code: '3.10' },
  { number: '4000000000004046', behaviour: 'declines', code: '4.04' },
  { number: '4000000000005019', behaviour: 'declines', code: '5.01' },
  { number: '4000000000005027', behaviour: 'declines', code: '5.02' },
]

export function hasValidCheckDigit(digits: string): boolean {
  const sum = digits
    .split('')
    .reverse()
    .map((digit, place) => Number(digit) * (place % 2 ? 2 : 1))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0)
  return sum % 10 === 0
}

/** Only listed cards pay, so a real card typed into the sandbox never seems to work. */
export function testCardFor(typed: string): TestCard {
  const number = typed.replaceAll(' ', '')
  return (
    testCards.find((card) => card.number === number) ?? {
      number,
      behaviour: 'declines',
      code: hasValidCheckDigit(number) ? '0.01' : '2.08',
    }
  )
}
