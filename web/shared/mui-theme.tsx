'use client'

import { createTheme, ThemeProvider } from '@mui/material/styles'
import { useMemo, type ReactNode } from 'react'
import { usePage } from './page-context.tsx'
import { colors, fadeMs, fontFamilies, radius } from './tokens.ts'

/** Wrap screens that use MUI in this. The quiz and the paywall do not, and so do not load it. */
export function MuiTheme({ children }: { children: ReactNode }) {
  const { brand, primaryColor } = usePage()
  const theme = useMemo(
    () =>
      createTheme({
        palette: {
          primary: { main: primaryColor },
          error: { main: colors.error },
          success: { main: colors.success },
          background: { default: brand.colors.background, paper: colors.surface },
          text: { primary: brand.colors.text, secondary: colors.muted },
          divider: colors.line,
        },
        shape: { borderRadius: radius },
        transitions: { duration: { enteringScreen: fadeMs, leavingScreen: fadeMs / 2 } },
        typography: {
          htmlFontSize: 10,
          fontFamily: fontFamilies[brand.font],
          fontWeightRegular: 500,
          fontWeightMedium: 700,
          button: { textTransform: 'none', fontWeight: 700 },
        },
        components: {
          MuiButtonBase: {
            defaultProps: { disableRipple: true },
            styleOverrides: {
              root: { '&:focus-visible': { outline: `3px solid ${primaryColor}`, outlineOffset: 2 } },
            },
          },
          MuiTextField: { defaultProps: { fullWidth: true } },
          MuiOutlinedInput: {
            styleOverrides: {
              root: { backgroundColor: colors.surface },
              notchedOutline: { borderColor: colors.control },
            },
          },
          MuiDialog: {
            styleOverrides: { paper: { borderRadius: 20, margin: 16, width: 'calc(100% - 32px)' } },
          },
        },
      }),
    [brand, primaryColor],
  )
  return <ThemeProvider theme={theme}>{children}</ThemeProvider>
}
