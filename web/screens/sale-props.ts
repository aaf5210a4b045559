import type { SaleScreen } from '#core/addresses.ts'
import type { Visit } from '#core/api/visit.ts'
import type { QuizPart } from '#core/model/quiz.ts'
import type { SalePart } from '#core/model/sale.ts'
import type { Profile } from '#core/quiz/visitor.ts'

export interface Buyer extends Profile {
  email: string
  /** From `sync-customer-data`. Absent in a browser that resumed by link. */
  customer?: { customer_id: string; customer_guid: string }
}

/**
 * The flow renders the sale screens inside `<main>`, with full translations and the visitor's placeholders
 * provided, once the quiz is finished or a resume link has been opened. Each screen sets its `data-screen`.
 */
export interface SaleProps {
  screen: SaleScreen
  /** The query is kept by no move, so read `location.search` on arrival. */
  navigate(screen: SaleScreen, options?: { replace?: boolean }): void
  /** Back to the quiz's last step. */
  backToQuiz(): void
  visit: Visit
  quiz: QuizPart
  sale: SalePart
  buyer: Buyer
  /** Registers the corrected address and stores it. Rejects as `api` does. */
  changeEmail(email: string): Promise<void>
  /** The tariff that a resume link named. The flow has already taken on its version, answers and address. */
  resumedTariffId?: string
  /** Swaps `visit` and `sale` for the funnel's live version, when the server no longer accepts this one. */
  moveToLiveVersion(): Promise<void>
  /** The answers and the attribution as text, for a resume link's `progress`. */
  savedProgress(): string
}
