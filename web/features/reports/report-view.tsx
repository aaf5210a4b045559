import type { Report } from '#core/api/report-routes.ts'
import { topOutcome } from '#core/reports/report-wording.ts'
import { ButtonLink } from '#web/shared/button.tsx'
import { backIcon, Icon } from '#web/shared/icon.tsx'
import { Notice } from '#web/shared/notice.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { CertificateDownload, ReportDownload } from './downloads.tsx'
import { KeyedChart, KeyedTexts } from './keyed-result.tsx'
import { RankedChart, RankedTexts } from './ranked-result.tsx'
import { useReportWording } from './use-report-wording.ts'
import styles from './report.module.css'

function Opening({ report }: { report: Report }) {
  const t = useT()
  const words = useReportWording()
  const { label, headline, subline, note } = words.opening(report)
  const facts = words.facts(report)
  const emoji = report.type !== 'iq' && topOutcome(report)?.emoji
  return (
    <div className={styles.opening}>
      <div className={styles.about}>
        <p>
          <strong>{report.test_name}</strong> · <span>{words.date(report.taken_at)}</span>
        </p>
        {report.holder_name && <p>{t('reports.preparedFor', { name: report.holder_name })}</p>}
      </div>
      <div className={styles.result}>
        <h1>
          <span className={styles.label}>{label}</span>{' '}
          <span className={report.type === 'iq' ? styles.score : styles.lead}>{headline}</span>
        </h1>
        {subline && <p className={styles.subline}>{subline}</p>}
        {note && <p>{note}</p>}
      </div>
      {emoji && (
        <span className={styles.medal} aria-hidden="true">
          {emoji}
        </span>
      )}
      {facts.length > 0 && (
        <dl className={styles.facts}>
          {facts.map((fact) => (
            <div key={fact.label}>
              <dt>{fact.label}</dt>
              <dd>{fact.value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  )
}

export function ReportView({ report, onRenamed }: { report: Report; onRenamed(name: string): void }) {
  const t = useT()
  const { href } = usePage()
  return (
    <div className={styles.page}>
      <a className={styles.back} href={href('/account')}>
        <Icon path={backIcon} size={18} />
        <span>{t('reports.back')}</span>
      </a>
      <Opening report={report} />
      {report.is_self_reported && (
        <Notice title={t('reports.selfReported')} text={t('reports.selfReportedText')} />
      )}
      <div className={styles.columns}>
        {report.type === 'iq' ? <KeyedChart report={report} /> : <RankedChart report={report} />}
        <div className={styles.aside}>
          <ReportDownload report={report} />
          {report.has_certificate && <CertificateDownload report={report} onRenamed={onRenamed} />}
        </div>
        <div className={styles.stack}>
          {report.type === 'iq' ? <KeyedTexts report={report} /> : <RankedTexts report={report} />}
          <p className={styles.disclaimer}>{report.disclaimer}</p>
          <ButtonLink variant="quiet" href={href('/account')}>
            {t('reports.moreTests')}
          </ButtonLink>
        </div>
      </div>
    </div>
  )
}
