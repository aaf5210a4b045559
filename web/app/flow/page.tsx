import { notFound } from 'next/navigation'
import { Flow } from '#web/screens/flow.tsx'
import { pageContent } from '../page-content.ts'

export default async function FlowPage() {
  const { request, quiz } = await pageContent()
  if (!request.flow || !quiz) notFound()
  return <Flow quiz={quiz} flow={request.flow} />
}
