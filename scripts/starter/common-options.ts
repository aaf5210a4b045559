import type { OptionData } from './build/quiz-data.ts'

export const ageGroups: OptionData[] = ['18-24', '25-34', '35-44', '45-60', '60+'].map((value) => ({
  value,
  text: value.replace('-', '–'),
}))

export const dailyGoals: OptionData[] = [
  { minutes: 5, emoji: '🌱', textSecondary: 'Regular' },
  { minutes: 10, emoji: '🌿', textSecondary: 'Serious' },
  { minutes: 20, emoji: '🌳', textSecondary: 'Ambitious' },
  { minutes: 30, emoji: '🏔️', textSecondary: 'Challenging' },
].map(({ minutes, ...look }) => ({
  value: String(minutes),
  text: `${minutes} min/day`,
  grade: minutes,
  ...look,
}))
