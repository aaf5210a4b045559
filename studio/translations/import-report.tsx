import { Card, Stack, Text } from '@sanity/ui'
import type { TranslationReport } from '#core/api/translation-routes.ts'
import { summaryOf } from '#core/translations/summary.ts'
import { Note } from '../kit/note.tsx'
import { prose, sideBySide } from './formatted.tsx'

const mostProblems = 100
const mostChanges = 500
const wrapped = { ...prose, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const

function Problems({
  problems,
  title,
  tone,
}: {
  problems: TranslationReport['problems']
  title: string
  tone: 'critical' | 'caution'
}) {
  return (
    problems.length > 0 && (
      <Note
        tone={tone}
        title={`${title}: ${problems.length}${problems.length > mostProblems ? `, of which the first ${mostProblems} are listed` : ''}`}
      >
        {problems.slice(0, mostProblems).map(({ key, at, message }, index) => (
          <Text key={index} size={1}>
            In {at}: {message} <code style={{ overflowWrap: 'anywhere' }}>{key}</code>
          </Text>
        ))}
      </Note>
    )
  )
}

export function ImportReport({ report }: { report: TranslationReport }) {
  const { changes, problems, notes } = report
  return (
    <Stack gap={3}>
      <Note title={<span role="status">{summaryOf(report)}</span>} />
      {notes.map((note) => (
        <Note key={note} tone="caution" title={note} />
      ))}
      <Problems tone="critical" title="Left out" problems={problems.filter(({ isSkipped }) => isSkipped)} />
      <Problems tone="caution" title="To check" problems={problems.filter(({ isSkipped }) => !isSkipped)} />
      {changes.slice(0, mostChanges).map(({ key, context, before, after }) => (
        <Card key={key} borderTop paddingTop={3}>
          <Stack gap={3}>
            <Text size={1} muted>
              {context}
            </Text>
            <div style={sideBySide}>
              <div style={{ ...wrapped, opacity: 0.7 }}>
                {before ? <del>{before}</del> : 'Not translated'}
              </div>
              <div style={wrapped}>{after}</div>
            </div>
          </Stack>
        </Card>
      ))}
      {changes.length > mostChanges && <Text size={1}>And {changes.length - mostChanges} more.</Text>}
    </Stack>
  )
}
