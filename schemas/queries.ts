import { defineQuery } from 'groq'

/** Everything that `compileContent` reads. References stay as they are: the compiler follows them. */
export const contentQuery = defineQuery(`*[
  !(_id in path("drafts.**")) && !(_id in path("versions.**")) && !(_id in path("_.**")) &&
  !string::startsWith(_type, "sanity.") && !string::startsWith(_type, "system.")
]`)

export const languagesQuery = defineQuery(
  `*[_type == "language" && defined(code)] | order(title) { code, title }`,
)

/** The funnels whose running experiments have one of these documents in an arm. */
export const testingFunnelsQuery = defineQuery(
  `*[_type == "experiment" && status == "running" && references($ids)].funnel._ref`,
)

export const referrersQuery = defineQuery(`*[_type != "funnel" && references($id)]._id`)

/** The prices that a new funnel can start with. */
export const publishedSetsQuery = defineQuery(
  `*[_type == "tariffSet"] | order(title) { _id, title, "currencyCode": tariffs[0].tariff->currencyCode }`,
)
