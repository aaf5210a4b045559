import { defineQuery } from 'groq'

/** Everything that `compileContent` reads. References stay as they are: the compiler follows them. */
export const contentQuery = defineQuery(`*[
  !(_id in path("drafts.**")) && !(_id in path("versions.**")) && !(_id in path("_.**")) &&
  !string::startsWith(_type, "sanity.") && !string::startsWith(_type, "system.")
]`)

export const languagesQuery = defineQuery(
  `*[_type == "language" && defined(code)] | order(title) { code, title }`,
)

/** A funnel's documents, for the Studio's list of its screens. */
export const funnelScreensQuery = defineQuery(`*[_type == "funnel" && _id == $id][0] {
  _id,
  title,
  blocks[] {
    blockId,
    title,
    steps[]->{ _id, _type },
    test->{ _id, _type },
    testBreaks[] { step->{ _id, _type } },
    additionalSteps[] { "afterId": after._ref, step->{ _id, _type } }
  },
  "pages": [paywall->{ _id, _type }, discountPage->{ _id, _type }],
  "sets": [
    tariffSets.main->{ _id, _type },
    tariffSets.afterTimer->{ _id, _type },
    tariffSets.discount->{ _id, _type },
    tariffSets.discountAfterTimer->{ _id, _type }
  ],
  offers[]->{ _id, _type },
  countryOffers[] { offers[]->{ _id, _type } }
}`)

export const referrersQuery = defineQuery(`*[_type != "funnel" && references($id)]._id`)

export const funnelsUsingQuery = defineQuery(
  `*[_type == "funnel" && (_id == $id || references($ids))] { _id, title }`,
)
