'use client'

import { FailureScreen } from '#web/shared/failure-screen.tsx'

export default function ErrorPage() {
  return <FailureScreen retry={() => location.reload()} />
}
