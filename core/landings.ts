import type { QuizPart } from './model/quiz.ts'

/** The query parameter of an ad's link that names a landing variant. */
export const landingQuery = 'landing'

/** The quiz with one landing variant in place, or none for an unknown id. The others are left behind. */
export function withLanding({ landings, ...quiz }: QuizPart, id: string | undefined): QuizPart {
  const variant = landings?.find((each) => each.id === id)
  if (!variant) return quiz
  const { heading, subHeading, image } = variant
  return { ...quiz, welcomeScreen: { ...quiz.welcomeScreen, heading, subHeading, image } }
}
