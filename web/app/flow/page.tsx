import { notFound } from 'next/navigation'
import { OutboxScript } from '#web/features/tracking/outbox-script.tsx'
import { Flow } from '#web/screens/flow.tsx'
import { pageContent } from '../page-content.ts'

export default async function FlowPage() {
  const { request, site, quiz } = await pageContent()
  if (!request.flow || !quiz) notFound()
  return (
    <>
      <OutboxScript site={site} quiz={quiz} flow={request.flow} language={request.language} />
      <Flow quiz={quiz} flow={request.flow} />
    </>
  )
}
