import type { AccentColor, Claim, Copy, Image, ListItem, Review, Timer } from './copy.ts'
import type { TestOutline } from './test.ts'

export interface Option {
  /** Stable: conditions and saved answers name it, whatever the wording becomes. */
  value: string
  text: string
  textSecondary?: string
  emoji?: string
  image?: Image
  /** What choosing it adds to the step's score. On the daily-goal step, minutes a day. */
  grade?: number
  /** "None of these": ticking it clears the others, and the other way round. */
  isExclusive?: true
}

/** A test on an earlier step: any of its options was chosen, or its score is within an inclusive range. */
export interface Test {
  definer_id: string
  definer_options?: string[]
  definer_score?: { min?: number; max?: number }
}

export interface ContentOverrides {
  heading?: Copy
  subHeading?: Copy
  body?: Copy
  image?: Image
}

/**
 * A step is on the path unless a `skip` matches, or it has `show` conditions and none matches.
 * The first matching condition that has overrides applies them.
 */
export interface Condition extends Test {
  effect: 'override' | 'show' | 'skip'
  overrides?: ContentOverrides
}

/** The account field that a step's answer fills. */
export type ProfileField = 'age' | 'gender' | 'improvementAreas' | 'dailyGoal'

interface StepBase {
  id: string
  heading: Copy
  subHeading?: Copy
  image?: Image
  /** Replaces the interface's "Continue". */
  buttonText?: string
  color?: AccentColor
  conditions?: Condition[]
  shouldHideBack?: true
  shouldHideMenuButtons?: true
  isProgressHidden?: true
  isExcludeFromProgress?: true
}

interface Choice extends StepBase {
  options: Option[]
  /** The category that this step's score counts towards. */
  answerKey?: string
  profileField?: ProfileField
  /** A test's question: its options are lettered, and the server alone knows which is right. */
  isLettered?: true
}

interface ManyChoice extends Choice {
  isRequired?: true
}

/** `options` are two, `yes` and `no`. For `yes_no_score` they have the grades 1 and 0. */
interface Statement extends Choice {
  variant?: 'primary' | 'secondary'
}

interface Loader extends StepBase {
  stages: { label: string; seconds: number }[]
}

export interface Scale {
  /** An `answerKey` of earlier steps. */
  key: string
  label: string
}

export interface Level {
  /** The lowest overall score, 0 to 100, that has this level. Levels ascend, and the first starts at 0. */
  from: number
  label: string
  text: Copy
  color: AccentColor
}

/** A labelled line whose value is usually a placeholder, such as `{{daily_goal}}`. */
export interface Fact {
  label: string
  value: string
  emoji?: string
}

interface StepFields {
  select_one: Choice
  select_one_image: Choice
  select_many: ManyChoice
  select_many_with_images: ManyChoice
  yes_no: Statement
  yes_no_score: Statement
  /** A large picture and a few words. */
  break: StepBase & { body?: Copy }
  /** A passage of text, with where it comes from. */
  break_text: StepBase & { body: Copy; source?: string }
  break_text_list: StepBase & { items: ListItem[] }
  /** Moves on by itself after `seconds`. */
  break_loader: StepBase & { body?: Copy; seconds: number }
  processing: Loader
  processing_with_feedbacks: Loader & { reviews: Review[] }
  processing_with_circle_and_reviews: Loader & { reviews: Review[]; claims: Claim[] }
  name: StepBase & { placeholder?: string; isRequired?: true }
  email: StepBase & {
    placeholder?: string
    autocomplete: 'email' | 'off'
    privacyNote?: Copy
    /** On a health funnel: the box to tick before any answer leaves the device. */
    consentText?: Copy
    /** An optional box for reminders and news. */
    marketingText?: Copy
  }
  /** The summary. Its score is the share, 0 to 100, of the possible points on its scales. */
  dashboard_static: StepBase & {
    scoreLabel: string
    scales: Scale[]
    levels: Level[]
    /** Makes it the teaser of the funnel's test, with no scales or levels: what the paid report holds. */
    locked?: ListItem[]
    facts: Fact[]
    disclaimer: Copy
  }
  /** The plan. Its chart adds up the daily goal's minutes; its focus list weighs `scales` by their scores. */
  dashboard: StepBase & {
    chartTitle: string
    /** One a week. */
    milestones: string[]
    /** Used when the visitor has set no daily goal. */
    defaultMinutes: number
    focusTitle?: string
    scales: Scale[]
    facts: Fact[]
    disclaimer?: Copy
  }
}

export type StepType = keyof StepFields
export type StepOf<Type extends StepType> = { [T in Type]: StepFields[T] & { type: T } }[Type]
export type Step = StepOf<StepType>

export interface AdditionalStep {
  /** It follows the block's step at this index, when `condition` matches. */
  prevStepIndex: number
  condition: Test
  step: Step
}

export interface Block {
  id: string
  title?: string
  color?: AccentColor
  steps: Step[]
  additionalSteps: AdditionalStep[]
  isExcludeFromProgress?: true
  /** In a test, breaks do not count towards progress. */
  isTest?: true
  /** Starts with the block's first step. When a limited one ends, the block's open steps are passed over. */
  timer?: Timer
}

/** Another landing for one ad, complete in itself. Its link ends in `?landing=<id>`. */
export interface LandingVariant extends Pick<QuizPart['welcomeScreen'], 'heading' | 'subHeading' | 'image'> {
  id: string
}

/** The part of a funnel version that the landing page carries, in one language. */
export interface QuizPart {
  funnelId: string
  /** `adhd`, `iq`…: sent as `funnel_type`. */
  quizType: string
  common: {
    /** `#rrggbb`. Overrides the brand's primary colour. */
    mainButtonColor?: string
    progressExpiryHours: number
    isHealthRelated: boolean
    /** Absent when the funnel keeps the default. */
    healthRetentionDays?: number
    /** Absent for the default, which `sendsAdEvents` knows. */
    adEvents?: 'on' | 'off'
  }
  welcomeScreen: { heading: Copy; subHeading?: Copy; image?: Image; claims: Claim[]; footnote?: Copy }
  landings?: LandingVariant[]
  quiz: Block[]
  test?: TestOutline
}

export interface Answer {
  stepId: string
  /** The chosen value, the typed text, or `seen`. For several choices, their values joined by commas. */
  value: string
  /** What the visitor read or typed. */
  text: string
  grade?: number
  /** The chosen values of a multiple-choice step, or the boxes ticked on the e-mail step. */
  options?: string[]
}

/** By step id. It may hold answers from an abandoned branch, which count for nothing. */
export type Answers = Record<string, Answer>
