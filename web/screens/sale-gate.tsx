import { useEffect, useState } from 'react'
import type { Visit } from '#core/api/visit.ts'
import { requirePart } from '#web/shared/content-parts.ts'
import { FailureScreen } from '#web/shared/failure-screen.tsx'
import { usePage, useT } from '#web/shared/page-context.tsx'
import { withRetries } from '#web/shared/retry.ts'
import type { SaleHostProps } from './sale-host.tsx'
import styles from './sale-gate.module.css'

async function loadSale(version: string, siteVersion: string, language: string) {
  const [{ SaleHost }, sale, site] = await Promise.all([
    withRetries(() => import('./sale-host.tsx')),
    withRetries(() => requirePart(version, language, 'sale')),
    withRetries(() => requirePart(siteVersion, language, 'site')),
  ])
  return { SaleHost, sale, strings: site.strings, version }
}

type Loader = Awaited<ReturnType<typeof loadSale>> | 'failed' | undefined

/** The sale's code, prices and strings are no part of the landing page. They load when it comes near. */
export function useSaleLoader({ version, language }: Visit, isNear: boolean): Loader {
  const { siteVersion } = usePage()
  const [loader, setLoader] = useState<Loader>()
  useEffect(() => {
    if (isNear) loadSale(version, siteVersion, language).then(setLoader, () => setLoader('failed'))
  }, [isNear, version, siteVersion, language])
  return loader
}

export function SaleGate({ loader, ...props }: { loader: Loader } & Omit<SaleHostProps, 'sale' | 'strings'>) {
  const t = useT()
  if (loader === 'failed') return <FailureScreen retry={() => location.reload()} />
  if (!loader) return <div className={styles.waiting} role="status" aria-label={t('shell.loading')} />
  const { SaleHost, sale, strings, version } = loader
  // After a change of version, the prices on show and the version that orders name change together.
  const visit = version === props.visit.version ? props.visit : { ...props.visit, version }
  return <SaleHost {...props} visit={visit} sale={sale} strings={strings} />
}
