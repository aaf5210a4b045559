import type { Profile } from './visitor.ts'

/** The app's settings that the quiz chose, as `game/player/set` takes them. */
export const userSettingsOf = (profile: Profile, now: number) => ({
  timestamp: now,
  modification_source: 'web',
  training_target: profile.trainingTarget,
  age_group: profile.ageGroup,
  gender: profile.gender,
  improve_areas: profile.improvementAreas,
})
