import type { KeyedReport, RankedReport } from '#core/api/report-routes.ts'
import { bellCurve } from '#core/charts/bell-curve.ts'
import type { Point } from '#core/charts/geometry.ts'
import { radar } from '#core/charts/radar.ts'
import { scaleOf } from '#core/charts/scale.ts'
import { placeOf, type Outcome } from '#core/reports/report-wording.ts'
import { useT } from '#web/shared/page-context.tsx'
import { useReportWording } from './use-report-wording.ts'
import styles from './charts.module.css'

/** Labels are HTML over the drawing, so that they keep their size when it shrinks. */
const placeIn = (box: { width: number; height: number }, { x, y }: Point) => ({
  left: `${(100 * x) / box.width}%`,
  top: `${(100 * y) / box.height}%`,
})

export const accentOf = ({ color }: Outcome) => ({ '--accent': `var(--${color ?? 'primary'})` }) as object

const curveBox = { width: 600, height: 200 }

export function BellCurve({ score }: { score: number }) {
  const t = useT()
  const { line, area, areaBelowMark, mark, ticks } = bellCurve(score, curveBox)
  const { left, top } = placeIn(curveBox, mark)
  return (
    <div className={styles.curve} role="img" aria-label={t('reports.curveLabel', { score })}>
      <svg viewBox={`0 0 ${curveBox.width} ${curveBox.height}`} preserveAspectRatio="none">
        <path className={styles.area} d={area} />
        <path className={styles.filled} d={areaBelowMark} />
        <path
          className={styles.dividers}
          d={ticks.map(({ x, y }) => `M${x} ${y}V${curveBox.height}`).join('')}
        />
        <path className={styles.line} d={`${line}M${mark.x} -30V${curveBox.height}`} />
      </svg>
      <span className={styles.dot} style={{ left, top }} />
      <span className={styles.flag} style={{ left: `clamp(3.6rem, ${left}, 100% - 3.6rem)` }}>
        {`${t('reports.you')} · ${score}`}
      </span>
      {ticks.map((tick) => (
        <span key={tick.value} className={styles.tick} style={{ left: placeIn(curveBox, tick).left }}>
          {tick.value}
        </span>
      ))}
    </div>
  )
}

const Bar = ({ percent }: { percent: number }) => (
  <span className={styles.bar}>
    <span style={{ width: `${percent}%` }} />
  </span>
)

export function Scale({ report: { bands, score } }: { report: KeyedReport }) {
  const t = useT()
  const { min, max, percent } = scaleOf(bands, score)
  return (
    <>
      <Bar percent={percent} />
      <p>{t('reports.scaleText', { score, min, max })}</p>
    </>
  )
}

const radarBox = { width: 560, height: 330 }

export function Radar({ outcomes }: { outcomes: Outcome[] }) {
  const t = useT()
  const { grid, shape, points } = radar(outcomes, radarBox, 130)
  return (
    <div className={styles.radar} role="img" aria-label={t('reports.radarLabel')}>
      <svg viewBox={`0 0 ${radarBox.width} ${radarBox.height}`}>
        <path className={styles.grid} d={grid} />
        <path className={styles.shape} d={shape} />
        {points.map(({ id, dot }) => (
          <circle key={id} cx={dot.x} cy={dot.y} r={4} />
        ))}
      </svg>
      {points.map(({ id, name, label }) => (
        <span
          key={id}
          className={id === outcomes[0]?.id ? styles.lead : undefined}
          style={{
            ...placeIn(radarBox, label),
            translate: `${(label.across - 1) * 50}% ${(label.down - 1) * 50}%`,
          }}
        >
          {name}
        </span>
      ))}
    </div>
  )
}

export function RankedBars({ report }: { report: RankedReport }) {
  const { percent } = useReportWording()
  return (
    <ol className={styles.bars}>
      {report.outcomes.map((outcome) => (
        <li key={outcome.id} style={accentOf(outcome)}>
          <span className={styles.place}>{placeOf(outcome, report)}</span>
          <span>{outcome.name}</span>
          <Bar percent={outcome.percent} />
          <strong>{percent(outcome.percent)}</strong>
        </li>
      ))}
    </ol>
  )
}
