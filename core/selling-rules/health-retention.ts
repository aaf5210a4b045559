/** In days. The least is how long answers can wait for a sign-in, which no funnel can shorten. */
export const healthRetention = { min: 30, max: 3650, byDefault: 365, longestUnremarked: 730 }
