import type { Metadata } from 'next'
import { PreviewPage } from '#web/screens/preview/preview-page.tsx'
import { pageContent } from '../page-content.ts'

export const metadata: Metadata = { title: 'Draft preview' }

export default async function Preview() {
  const { request } = await pageContent()
  return <PreviewPage passwordMinLength={request.passwordMinLength} />
}
