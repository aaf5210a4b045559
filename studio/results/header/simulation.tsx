import { SparklesIcon } from '@sanity/icons/Sparkles'
import { Badge, Card } from '@sanity/ui'
import { callApi } from '../../api.ts'
import { SmallButton } from '../../kit/small-button.tsx'
import { useTask } from '../../kit/use-task.ts'
import { Blank } from '../parts/blank.tsx'
import { count } from '../parts/format.ts'
import { Row, TextButton } from '../parts/look.ts'
import { noFilter } from '../view/address.ts'
import { useView } from '../view/view.ts'

export function useSimulation() {
  const { change, refresh } = useView()
  const { run, isBusy } = useTask()
  const show = (data: 'real' | 'simulated') => change({ ...noFilter, data })
  async function ask(route: 'POST /admin/results/simulated' | 'DELETE /admin/results/simulated') {
    await callApi(route, {})
    refresh()
    show(route.startsWith('POST') ? 'simulated' : 'real')
  }
  return {
    isBusy,
    show,
    fill: () => void run(() => ask('POST /admin/results/simulated')),
    remove: () => void run(() => ask('DELETE /admin/results/simulated'), 'Removed the simulated traffic'),
  }
}

export function SimulatedBanner() {
  const { status } = useView()
  const { remove, isBusy } = useSimulation()
  return (
    <Card tone="caution" radius={3} paddingX={3} paddingY={2} role="note" aria-label="Simulated">
      <Row style={{ flexWrap: 'nowrap', font: '13px/1.45 Inter, sans-serif' }}>
        <Badge tone="caution" paddingX={2} style={{ flex: 'none' }}>
          Simulated
        </Badge>
        <p>
          These {count(status.simulated?.visitors ?? 0)} visitors are made up, and never count in real
          figures.{' '}
          <TextButton disabled={isBusy} onClick={remove}>
            Remove them
          </TextButton>
        </p>
      </Row>
    </Card>
  )
}

export function NoTraffic() {
  const { status, scope } = useView()
  const { fill, show, isBusy } = useSimulation()
  const isSandbox = status.mode === 'sandbox'
  const text =
    'Once someone opens a funnel, you see here where visitors leave, which answers and ads sell, and what a buyer is worth. There is nothing to set up, and previews do not count.'
  return (
    <Blank title={scope.data === 'simulated' ? 'No simulated traffic' : 'No visitors yet'} text={text}>
      {status.simulated ? (
        <SmallButton
          tone="primary"
          padding={3}
          text="Show the simulated traffic"
          onClick={() => show('simulated')}
        />
      ) : (
        isSandbox && (
          <SmallButton
            tone="primary"
            padding={3}
            icon={SparklesIcon}
            text={isBusy ? 'Simulating…' : 'Fill with simulated traffic'}
            disabled={isBusy}
            onClick={fill}
          />
        )
      )}
      <SmallButton as="a" href="/" target="_blank" padding={3} text="Open the site" />
    </Blank>
  )
}
