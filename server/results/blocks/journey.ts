import type { Dimension } from '#core/results/dimensions.ts'

/** How far a visit got. */
export const stages = { landed: 0, email: 1, paywall: 2, checkout: 3, bought: 4 } as const

export const longestStepTenths = 30 * 60 * 10

export interface Payment {
  at: number
  /** A `refund` is negative, and stands for a lost dispute too. One that was taken back is positive. */
  kind: 'subscription' | 'offer' | 'renewal' | 'refund'
  currency: string
  /** With tax. */
  amount: number
  /** Without. */
  revenue: number
}

/** A subscription, with the offers, renewals and refunds that followed it. */
export interface Purchase {
  /** The `sequence` of its order. */
  order: number
  at: number
  keptUntil: number
  payments: Payment[]
}

/** All that results know of one visit. Times are in epoch milliseconds, and an unknown text is empty. */
export interface Journey {
  id: number
  /** A hash of the visitor id, kept only while it has arms. */
  visitor: number
  startedAt: number
  labels: Record<Dimension, string>
  /** The version with its arms, which says what steps there were. */
  armVersion: string
  /** Short of `bought`, which only `purchases` can say. */
  stage: number
  /** The tenths of a second are 0 when the visitor never moved on. */
  steps: [step: string, tenths: number][]
  moves: [from: string, to: string][]
  lastStep: string
  /** A step's values lie together. */
  answers: [step: string, value: string][]
  arms: [experiment: string, arm: string, split: string][]
  purchases: Purchase[]
}

export const journeysInABlock = 1024
export const blockNumberOf = (id: number): number => Math.floor(id / journeysInABlock)
