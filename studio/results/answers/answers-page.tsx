import { SearchIcon } from '@sanity/icons/Search'
import { TextInput } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { Note } from '../../kit/note.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { Columns, Row } from '../parts/look.ts'
import { OneFunnel } from '../parts/one-funnel.tsx'
import { Report } from '../parts/report.tsx'
import { useReport, useView } from '../view/view.ts'
import { QuestionPanel } from './question-panel.tsx'

function Answers({ funnel, chooser }: { funnel: string; chooser: ReactNode }) {
  const { scope } = useView()
  const [search, setSearch] = useState('')
  const asked = { ...scope, funnel }
  const report = useReport('GET /admin/results/answers', asked)
  const isFound = (text: string) => text.toLowerCase().includes(search.trim().toLowerCase())
  return (
    <>
      <Row>
        <div>{chooser}</div>
        <div style={{ flex: '100 1 14rem' }}>
          <TextInput
            aria-label="Find a question or an answer"
            placeholder="Find a question or an answer"
            icon={SearchIcon}
            fontSize={1}

            value={search}
            onChange={(event) => setSearch(event.currentTarget.value)}
          />
        </div>
        <ExportButton table="answers" asked={asked} />
      </Row>
      <Report
        from={report}
        lacks={({ questions }) => questions.every(({ respondents }) => respondents === 0) && 'answers'}
      >
        {({ questions, is_health_related }) => {
          const answered = questions.filter(({ respondents }) => respondents > 0)
          const found = answered.filter(
            ({ title, options }) => isFound(title) || options.some(({ text }) => isFound(text)),
          )
          const answers = answered.reduce((sum, { options }) => sum + options.length, 0)
          return (
            <>
              <small>
                An arrow marks an answer whose visitors buy more or less often than the others, beyond chance.
                {is_health_related &&
                  ' This funnel is about health, so answers are known only for visitors who consented at the e-mail step.'}
              </small>
              {found.length === 0 && <Note title={`No question or answer has “${search.trim()}” in it.`} />}
              <Columns $least={480}>
                {found.map((question) => (
                  <QuestionPanel key={question.id} question={question} errorRate={0.05 / answers} />
                ))}
              </Columns>
            </>
          )
        }}
      </Report>
    </>
  )
}

export const AnswersPage = () => (
  <OneFunnel>{(funnel, chooser) => <Answers funnel={funnel} chooser={chooser} />}</OneFunnel>
)
