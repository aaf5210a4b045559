import type { AccentColor, Claim, Timer } from '#core/model/copy.ts'
import type { Condition, Fact, ProfileField, Scale, StepType, Test } from '#core/model/quiz.ts'
import type { Picture } from '../pictures.ts'

export interface OptionData {
  value: string
  text: string
  textSecondary?: string
  emoji?: string
  image?: Picture
  grade?: number
  isExclusive?: true
}

export interface ItemData {
  emoji: string
  title: string
  text: string
}

/** Headings and bodies may hold the marks that `text.ts` reads. */
export interface Wording {
  heading?: string
  subHeading?: string
  body?: string
  image?: Picture
}

export interface ConditionData extends Test, Wording {
  effect: Condition['effect']
}

/** A step in plain English. Each type uses its own few of these fields. */
export interface StepData extends Wording {
  id: string
  type: StepType
  heading: string
  buttonText?: string
  color?: AccentColor
  conditions?: ConditionData[]
  shouldHideBack?: true
  shouldHideMenuButtons?: true
  isProgressHidden?: true
  isExcludeFromProgress?: true
  isRequired?: true
  options?: OptionData[]
  answerKey?: string
  profileField?: ProfileField
  variant?: 'primary' | 'secondary'
  source?: string
  items?: ItemData[]
  seconds?: number
  stages?: { label: string; seconds: number }[]
  reviewIds?: string[]
  claims?: Claim[]
  placeholder?: string
  autocomplete?: 'email' | 'off'
  privacyNote?: string
  consentText?: string
  marketingText?: string
  isTeaser?: true
  scoreLabel?: string
  scales?: Scale[]
  levels?: { from: number; label: string; text: string; color: AccentColor }[]
  facts?: Fact[]
  disclaimer?: string
  chartTitle?: string
  milestones?: string[]
  defaultMinutes?: number
  focusTitle?: string
}

export interface BlockData {
  id: string
  title: string
  color?: AccentColor
  steps: StepData[]
  additionalSteps?: { after: string; condition: Test; step: StepData }[]
  isExcludeFromProgress?: true
  isTest?: true
  /** The test document whose questions the block asks. */
  testId?: string
  testBreaks?: { afterQuestion: number; step: StepData }[]
  timer?: Timer
}

export const option = (value: string, emoji: string, text: string, textSecondary?: string): OptionData => ({
  value,
  emoji,
  text,
  textSecondary,
})

export const noneOfThese = (text = 'None of these'): OptionData => ({
  ...option('none', '🙂', text),
  grade: 0,
  isExclusive: true,
})
