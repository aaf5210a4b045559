/** What the account page says once a task is done. */
export interface Outcome {
  tone: 'success' | 'info' | 'warning'
  title: string
  text?: string
}

export interface TaskProps {
  /** Reloads the account and shows it with the outcome. */
  onDone(outcome: Outcome): Promise<void>
}
