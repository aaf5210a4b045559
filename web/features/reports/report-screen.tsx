'use client'

import Skeleton from '@mui/material/Skeleton'
import { useEffect } from 'react'
import useSWRImmutable from 'swr/immutable'
import type { Report } from '#core/api/report-routes.ts'
import { api } from '#web/shared/api.ts'
import { ButtonLink } from '#web/shared/button.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { isSignedOut, toFailure } from '#web/shared/failure.ts'
import { lockIcon } from '#web/shared/icon.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { Panel } from '#web/shared/panel.tsx'
import { useQuery } from '#web/shared/use-query.ts'
import { reportIcon } from './icons.ts'
import { ReportView } from './report-view.tsx'
import styles from './report.module.css'

const refusals = {
  missing: { icon: reportIcon, title: 'reports.missing', text: 'reports.missingText' },
  locked: { icon: lockIcon, title: 'reports.lockedTitle', text: 'reports.lockedText' },
}

function Refusal({ reason }: { reason: keyof typeof refusals }) {
  const t = useT()
  const { href } = usePage()
  const { icon, title, text } = refusals[reason]
  return (
    <Panel takesFocus icon={icon} title={t(title)} text={t(text)}>
      <ButtonLink href={href('/account')}>{t('reports.back')}</ButtonLink>
    </Panel>
  )
}

function Loading() {
  const t = useT()
  return (
    <div className={styles.page} aria-busy="true">
      <h1 className="visually-hidden">{t('reports.loading')}</h1>
      <Skeleton variant="rounded" width={130} height={32} />
      <Skeleton variant="rounded" height={300} sx={{ borderRadius: '20px' }} />
      <Skeleton variant="rounded" height={360} sx={{ borderRadius: '20px' }} />
    </div>
  )
}

function ReportOrReason() {
  const t = useT()
  const { language, href } = usePage()
  const id = useQuery('id')
  const {
    data: report,
    error,
    mutate,
  } = useSWRImmutable<Report, unknown>(
    id ? ['report', id, language] : null,
    () => api('GET /profile/reports/:id', { id: id ?? '', language }),
    { shouldRetryOnError: false },
  )
  const failed = error ? toFailure(error) : undefined
  const mustSignIn = failed && isSignedOut(failed)
  useEffect(() => {
    if (mustSignIn)
      location.replace(href(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`))
  }, [mustSignIn, href])

  if (report) {
    return (
      <ReportView
        report={report}
        onRenamed={(name) => void mutate({ ...report, holder_name: name }, { revalidate: false })}
      />
    )
  }
  if (id === '' || failed?.failure === 'accountNotFound' || failed?.failure === 'validationFailed')
    return <Refusal reason="missing" />
  if (failed?.failure === 'operationLocked') return <Refusal reason="locked" />
  if (!failed || mustSignIn) return <Loading />
  return (
    <Panel takesFocus icon={reportIcon} title={t('reports.title')}>
      <ErrorNotice error={error} onRetry={() => void mutate()} />
    </Panel>
  )
}

export const ReportScreen = () => (
  <div data-screen="report">
    <ReportOrReason />
  </div>
)
