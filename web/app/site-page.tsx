import { AppRouterCacheProvider } from '@mui/material-nextjs/v16-appRouter'
import type { ReactNode } from 'react'
import { MuiTheme } from '#web/shared/mui-theme.tsx'
import { Translations } from '#web/shared/translations.tsx'
import { pageContent } from './page-content.ts'

/** For the pages outside a funnel: every interface string, and the MUI theme. */
export async function SitePage({ children }: { children: ReactNode }) {
  const { site } = await pageContent()
  return (
    <AppRouterCacheProvider>
      <Translations strings={site.strings}>
        <MuiTheme>{children}</MuiTheme>
      </Translations>
    </AppRouterCacheProvider>
  )
}
