import { defineQuery } from 'groq'

/** Everything that `compileContent` reads. References stay as they are: the compiler follows them. */
export const contentQuery = defineQuery(`*[
  !(_id in path("drafts.**")) && !(_id in path("versions.**")) && !(_id in path("_.**")) &&
  !string::startsWith(_type, "sanity.") && !string::startsWith(_type, "system.")
]`)

export const languagesQuery = defineQuery(
  `*[_type == "language" && defined(code)] | order(title) { code, title }`,
)
