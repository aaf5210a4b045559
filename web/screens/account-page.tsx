'use client'

import { AccountScreen } from '#web/features/account/account-screen.tsx'
import { ProviderCardForm } from '#web/features/checkout/providers/provider-card-form.tsx'
import { ReportList } from '#web/features/reports/report-list.tsx'
import { TestList } from '#web/features/reports/test-list.tsx'
import { useMyTests } from '#web/features/reports/use-my-tests.ts'
import { AccountNotices } from '#web/features/selling-rules/account-notices.tsx'
import { ErrorNotice } from '#web/shared/error-notice.tsx'
import { toFailure } from '#web/shared/failure.ts'

/** Reports lead the account, since they are what a test's buyer came for. */
export function AccountPage() {
  const { data, error, mutate } = useMyTests()
  // The account explains a lock itself.
  const hasFailed = !data && error !== undefined && toFailure(error).failure !== 'operationLocked'
  return (
    <AccountScreen
      CardForm={ProviderCardForm}
      isWaiting={!data && !error}
      above={
        <>
          <AccountNotices />
          {hasFailed ? (
            <ErrorNotice error={error} onRetry={() => void mutate()} />
          ) : (
            <ReportList reports={data?.reports ?? []} />
          )}
        </>
      }
      below={<TestList tests={data?.tests ?? []} />}
    />
  )
}
