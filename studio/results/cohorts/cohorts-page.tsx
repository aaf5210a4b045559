import type { CohortResults } from '#core/api/results-figures.ts'
import { Note } from '../../kit/note.tsx'
import { Chooser, Segments } from '../parts/choices.tsx'
import { ExportButton } from '../parts/export-button.tsx'
import { count, counted, money, moneyIn, percent, ratio, shortAmount } from '../parts/format.ts'
import { LineChart } from '../parts/line-chart.tsx'
import { Columns } from '../parts/look.ts'
import { Panel } from '../parts/panel.tsx'
import { Report } from '../parts/report.tsx'
import { allBys, byTitles } from '../view/names.ts'
import { useChoice, useReport, useView } from '../view/view.ts'
import { CohortTable, shownTitles, type Age } from './cohort-table.tsx'

function Curves({ results: { total, basis }, age }: { results: CohortResults; age: Age }) {
  const { scope } = useView()
  const currency = total.revenue.total?.currency ?? basis.currency
  const spend =
    useReport('GET /admin/results/breakdown', { ...scope, by: 'month' }).data?.total.cost_per_buyer ?? null
  const cost = moneyIn(spend, currency)
  type Reached = (typeof total.ages)[number]
  const pointsOf = (valueOf: (each: Reached) => number | null, textOf: (each: Reached) => string) =>
    total.ages.map((each, index) => {
      const label = `${byTitles[age]} ${index + 1}`
      const tip = (
        <>
          <span>
            {label}: <b>{textOf(each)}</b>
          </span>
          <small>{counted(each.buyers, 'buyer')} got this far</small>
        </>
      )
      return { label, value: valueOf(each), isUnfinished: true, tip }
    })
  return (
    <Columns $least={340}>
      <Panel
        title="Retention"
        hint={`${counted(total.buyers, 'buyer')}, of whom ${percent(ratio(total.refunded_buyers, total.buyers))} got money back.`}
      >
        <LineChart
          title={`Still paid for, by ${age} since the purchase`}
          height={200}
          ticks={[0, 0.25, 0.5, 0.75, 1]}
          tickOf={(value) => percent(value, 0)}
          points={pointsOf(
            (each) => each.retention,
            (each) => `${percent(each.retention)} (${count(each.retained)})`,
          )}
        />
      </Panel>
      <Panel title="Lifetime value" hint={`Of the buyers who have reached each ${age}. Nothing is forecast.`}>
        {total.revenue.total ? (
          <LineChart
            title="Revenue per buyer"
            height={200}
            tickOf={(amount) => shortAmount({ amount, currency })}
            mark={cost ? { value: cost, title: `Cost per buyer, ${money(spend)}` } : undefined}
            points={pointsOf(
              (each) => moneyIn(each.lifetime_value, currency),
              (each) => money(each.lifetime_value),
            )}
          />
        ) : (
          <Note title="Currencies can be drawn together once each has a rate." />
        )}
      </Panel>
    </Columns>
  )
}

export function CohortsPage() {
  const { scope } = useView()
  const [by, setBy] = useChoice('by', allBys, 'month')
  const [age, setAge] = useChoice<Age>('age', ['week', 'month'], 'month')
  const [shown, setShown] = useChoice('show', ['retention', 'value'], 'retention')
  const report = useReport('GET /admin/results/cohorts', { ...scope, by, age })
  return (
    <Report from={report} lacks={({ total }) => total.buyers === 0 && 'buyers'}>
      {(results) => {
        const actions = (
          <>
            <Chooser
              label="Group by"
              values={allBys}
              value={by}
              titleOf={(each) => `By ${byTitles[each].toLowerCase()}`}
              onChange={setBy}
            />
            <Segments
              label="Show"
              values={['retention', 'value']}
              value={shown}
              titleOf={(each) => shownTitles[each]}
              onChange={setShown}
            />
            <Segments<Age>
              label="Age in"
              values={['week', 'month']}
              value={age}
              titleOf={(each) => `${byTitles[each]}s`}
              onChange={setAge}
            />
            <ExportButton table="cohorts" asked={results.asked} />
          </>
        )
        return (
          <>
            <Curves results={results} age={results.asked.age} />
            <Panel
              title="Cohorts"
              hint={`Figures in italics can still change: not every buyer has lived through that ${results.asked.age}.`}
              actions={actions}
            >
              <CohortTable results={results} by={results.asked.by} age={results.asked.age} shown={shown} />
            </Panel>
          </>
        )
      }}
    </Report>
  )
}
