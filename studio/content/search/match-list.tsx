import { Box, Text } from '@sanity/ui'
import { useSchema } from 'sanity'
import { languageName } from '#core/checks/wordings.ts'
import type { TextMatch } from '#core/content/search.ts'
import { BesideLink, childAt } from '../screens/beside.tsx'
import { Row } from '../screens/screen-row.tsx'
import { Thumbnail } from '../screens/thumbnail.tsx'

/** Each match opens its field, beside the list. */
export function MatchList({ matches, hasMore }: { matches: TextMatch[]; hasMore: boolean }) {
  const schema = useSchema()
  return (
    <nav aria-label="Matches">
      {matches.map(({ documentId, documentType: type, documentTitle, path, language, excerpt }) => (
        <Row key={`${documentId} ${path}`}>
          <BesideLink child={childAt({ documentId, documentType: type, path })}>
            <Thumbnail type={type} />
            <span data-words="">
              <span lang={language || undefined}>
                {excerpt[0]}
                <mark>{excerpt[1]}</mark>
                {excerpt[2]}
              </span>
              <span data-facts="">
                {[
                  schema.get(type)?.title,
                  documentTitle !== excerpt.join('') && documentTitle,
                  language && languageName(language),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
          </BesideLink>
        </Row>
      ))}
      {(hasMore || matches.length === 0) && (
        <Box padding={4}>
          <Text size={1} muted role="status">
            {hasMore
              ? 'There are more. Type more of the sentence.'
              : 'No text has those words in that order.'}
          </Text>
        </Box>
      )}
    </nav>
  )
}
